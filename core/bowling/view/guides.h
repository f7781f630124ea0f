#pragma once

#include "core/bowling/modelling/selection_move.h"
#include "core/bowling/play/steady_throw.h"
#include "core/bowling/view/frame.h"

/// What the editor draws besides the level.
namespace triptych::bowling {

/// Returns white or black, whichever shows better on the background.
Rgba contrastingColour(const Vec3& background, int alpha);

/// Draws a grid on Z = 0, or facing the eye in a side view. Its squares grow as the camera draws back.
void drawGrid(const CameraView& view, const Vec3& background, Overlay& overlay);
/// Draws the sphere that a body collides as.
void drawCollisionSphere(const CameraView& view, const Body& body, Rgba rgba, float width, Overlay& overlay);
/// Draws the height below which a body has fallen off.
void drawLowerBound(const LoadedScene& loaded, Overlay& overlay);
/// Draws where the game's camera stands, and which way it looks.
void drawGameCamera(const CameraView& view, const Scene& scene, Rgba rgba, Overlay& overlay);
/// Draws a ring with a cross over the body, which is a mark that does not rely on its colour.
void drawWarning(const CameraView& view, const Body& body, Overlay& overlay);
/// Draws the path of a ball.
void drawTrail(const std::vector<Vec3>& trail, Rgba rgba, Overlay& overlay);
/// Draws the paths of a good player's throws, and where the ball falls off: a red cross if it had hit no pin, and else
/// a grey dot.
void drawSpread(const CameraView& view, const SteadyThrow& steady, Overlay& overlay);
/// Draws an arrow between two points.
void drawArrow(const CameraView& view, const Vec3& from, const Vec3& to, Rgba rgba, Overlay& overlay);

/// Draws each face's NORM, as the file has it.
void drawNormals(const Mesh& mesh, Overlay& overlay);
/// Draws the selected faces or vertices.
void drawSelection(const Mesh& mesh, const MeshSelection& selection, Overlay& overlay);
/// Draws the vertices of a soft selection, the larger and the warmer the more they follow.
void drawSoftSelection(const Mesh& mesh, const SelectionMove& move, Overlay& overlay);

} // namespace triptych::bowling
