#pragma once

#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/frame.h"

/// What the editor draws besides the level.
namespace triptych::bowling {

/// White or black, whichever shows on the background.
Ink inkOn(const Vec3& background, int alpha);

/// On Z = 0, or facing the eye in a side view. Its squares grow as the camera draws back.
void sketchGrid(const View& view, const Vec3& background, Sketch& sketch);
void sketchCollisionSphere(const View& view, const Body& body, Ink ink, float width, Sketch& sketch);
void sketchLowerBound(const Stage& stage, Sketch& sketch);
void sketchGameCamera(const View& view, const Scene& scene, Ink ink, Sketch& sketch);
/// A ring with a cross over the body: a mark that does not rely on its colour.
void sketchWarning(const View& view, const Body& body, Sketch& sketch);
void sketchTrail(const std::vector<Vec3>& trail, Ink ink, Sketch& sketch);
void sketchArrow(const View& view, const Vec3& from, const Vec3& to, Ink ink, Sketch& sketch);

/// Each face's NORM, as the file has it.
void sketchNormals(const Mesh& mesh, Sketch& sketch);
void sketchSelection(const Mesh& mesh, const MeshSelection& selection, Sketch& sketch);

} // namespace triptych::bowling
