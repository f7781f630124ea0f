#pragma once

#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/frame.h"

/// What the editor draws besides the level.
namespace triptych::bowling {

/// White or black, whichever shows on the background.
Rgba contrastingColour(const Vec3& background, int alpha);

/// On Z = 0, or facing the eye in a side view. Its squares grow as the camera draws back.
void drawGrid(const CameraView& view, const Vec3& background, Overlay& overlay);
void drawCollisionSphere(const CameraView& view, const Body& body, Rgba rgba, float width, Overlay& overlay);
void drawLowerBound(const LoadedScene& loaded, Overlay& overlay);
void drawGameCamera(const CameraView& view, const Scene& scene, Rgba rgba, Overlay& overlay);
/// A ring with a cross over the body: a mark that does not rely on its colour.
void drawWarning(const CameraView& view, const Body& body, Overlay& overlay);
void drawTrail(const std::vector<Vec3>& trail, Rgba rgba, Overlay& overlay);
void drawArrow(const CameraView& view, const Vec3& from, const Vec3& to, Rgba rgba, Overlay& overlay);

/// Each face's NORM, as the file has it.
void drawNormals(const Mesh& mesh, Overlay& overlay);
void drawSelection(const Mesh& mesh, const MeshSelection& selection, Overlay& overlay);

} // namespace triptych::bowling
