#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/text/result.h"

namespace triptych::bowling {

/// Fails if the change would take the mesh over the limit on faces.
Result<> checkFaceLimit(const Mesh& mesh, const MeshChange& change);

/// Moves the corners, given in rising order. A face's NORM follows.
ChangedFaces moveCorners(const Mesh& mesh, const Indices& corners, const Transformation& transformation);
/// Lifts the faces along their mean normal, and joins them to where they were with new sides.
MeshChange extrude(const Mesh& mesh, const Indices& faces, double distance);
/// Makes four faces of each, and divides the neighbours that share an edge, so that no crack can open.
/// The first three added faces for each of `faces` are its own.
MeshChange subdivide(const Mesh& mesh, const Indices& faces);
ChangedFaces flip(const Mesh& mesh, const Indices& faces);
/// Leaves alone each NORM that is right already.
ChangedFaces recomputeNormals(const Mesh& mesh, const Indices& faces);
bool hasRightNormal(const Face& face);

ChangedFaces fill(const Mesh& mesh, const Indices& corners, const Colour& colour);
/// The game has no lights, so shape shows only if light is painted on. This gives how bright a side should be.
double daylightOn(const Vec3& normal);
ChangedFaces paintDaylight(const Mesh& mesh, const Indices& faces);

/// What the game needs to collide with a world mesh: its faces that have an area, each with a true NORM.
Faces collisionFaces(const Mesh& world);
Faces transformed(Faces faces, const Transformation& transformation);
/// Shifts pasted faces aside if the mesh has the same ones there: they would be one with them.
Faces shiftedOffDuplicates(Faces faces, const Mesh& mesh);

} // namespace triptych::bowling
