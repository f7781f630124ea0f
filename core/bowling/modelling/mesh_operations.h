#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/text/result.h"

namespace triptych::bowling {

/// Fails if this many more faces would take the mesh over the limit.
Result<> checkFaceLimit(const Mesh& mesh, qsizetype added);

/// Returns the change that adds the faces and selects them.
MeshChange adding(const Mesh& mesh, Faces faces);
/// Adds and selects copies of the faces, beside them. Fails, before it copies any, if they would be too many.
Result<MeshChange> duplicate(const Mesh& mesh, const Indices& faces);
/// Adds and selects the faces of a .trx text. Fails, before it reads them, if they would be too many.
Result<MeshChange> paste(const Mesh& mesh, const QByteArray& text);
/// Returns the faces with these corners moved. A face's NORM follows its corners.
ChangedFaces moveCorners(const Mesh& mesh, const Indices& corners, const Transformation& transformation);
/// Lifts the faces along their mean normal, and joins them to where they were with new sides. Fails if it is stopped,
/// or, before it keeps any face, if the sides would take the mesh over the limit.
Result<MeshChange> extrude(const Mesh& mesh, const Indices& faces, double distance, const std::stop_token& stop = {});
/// Makes four faces of each, and divides the neighbours that share an edge, so that no crack can open. The pieces of
/// `faces` are selected. Fails if it is stopped, or, before it divides them, if the result would be
/// over the limit.
Result<MeshChange> subdivide(const Mesh& mesh, const Indices& faces, const std::stop_token& stop = {});
/// Returns the faces turned over, so that their other side is seen and solid.
ChangedFaces flip(const Mesh& mesh, const Indices& faces);
/// Returns those of the faces whose NORM is wrong, with the right one.
ChangedFaces recomputeNormals(const Mesh& mesh, const Indices& faces);
/// Returns whether the face's NORM is the one that its corners give. A face with no area has no wrong one.
bool hasRightNormal(const Face& face);

/// Returns the faces with these corners in this colour.
ChangedFaces fill(const Mesh& mesh, const Indices& corners, const Colour& colour);
/// Returns how bright a side with this normal is in daylight, from 0 to 1. The game has no lights, so a shape shows
/// only if light is painted on.
double daylightOn(const Vec3& normal);
/// Returns the faces darkened by how far each looks away from the sun.
ChangedFaces paintDaylight(const Mesh& mesh, const Indices& faces);

/// Returns what the game needs to collide with a world mesh: its faces that have an area, each with a true NORM.
Faces collisionFaces(const Mesh& world);
/// Returns the faces after the transformation.
Faces transformed(Faces faces, const Transformation& transformation);
/// Returns pasted faces, shifted aside if the mesh has the same ones there, since they could not be told apart.
Faces shiftedOffDuplicates(Faces faces, const Mesh& mesh);

} // namespace triptych::bowling
