#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/camera_view.h"

#include <QRectF>

namespace triptych::bowling {

/// The body or the camera under the pixel, unless the world mesh hides it.
std::optional<int> pickItem(const LoadedScene& loaded, const CameraView& view, QPointF pixel);
Indices itemsIn(const Scene& scene, const CameraView& view, const QRectF& rectangle);
/// The point of the ground under the pixel, else of the plane Z = 0.
std::optional<Vec3> pickGround(const LoadedScene& loaded, const CameraView& view, QPointF pixel);

/// The face under the pixel, or the vertex nearest to it.
Indices pickInMesh(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, QPointF pixel, Sides sides);
/// The faces with their middle in the rectangle, or the vertices in it, hidden ones too.
Indices meshItemsIn(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, const QRectF& rectangle);

} // namespace triptych::bowling
