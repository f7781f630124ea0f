#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/camera_view.h"

#include <QRectF>

namespace triptych::bowling {

/// Returns the body or the camera under the pixel, unless the world mesh hides it.
std::optional<int> pickItem(const LoadedScene& loaded, const CameraView& view, QPointF pixel);
/// Returns the bodies and the camera whose centres are in the rectangle, hidden ones too.
Indices itemsIn(const Scene& scene, const CameraView& view, const QRectF& rectangle);
/// Returns the point of the ground under the pixel, else that of the plane Z = 0.
std::optional<Vec3> pickGround(const LoadedScene& loaded, const CameraView& view, QPointF pixel);

/// Returns the face under the pixel, or the corners of the vertex that is nearest to it.
Indices pickInMesh(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, QPointF pixel, Sides sides);
/// Returns the faces whose middles are in the rectangle, or the vertices in it, hidden ones too.
Indices meshItemsIn(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, const QRectF& rectangle);

} // namespace triptych::bowling
