#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/camera_view.h"

#include <QRectF>
#include <functional>

namespace triptych::bowling {

/// Returns the body or the camera under the pixel, unless the world mesh hides it.
std::optional<int> pickItem(const LoadedScene& loaded, const CameraView& view, QPointF pixel);
/// Returns the bodies and the camera whose centres are in the rectangle, hidden ones too.
Indices itemsIn(const Scene& scene, const CameraView& view, const QRectF& rectangle);
/// Returns the point of the ground under the pixel, else that of the plane Z = 0.
std::optional<Vec3> pickGround(const LoadedScene& loaded, const CameraView& view, QPointF pixel);

/// Tells by its number whether a face is to be passed over. An empty one passes over none.
using FaceFilter = std::function<bool(int face)>;
/// Returns the first face that the ray meets, of those that are not ignored.
std::optional<Hit> pickFace(const Mesh& mesh, const Ray& ray, Sides sides, const FaceFilter& ignores);
/// Returns the corner in sight that is nearest to the pixel, if one is within reach.
std::optional<int> nearestCorner(const Mesh& mesh, const CameraView& view, QPointF pixel, Sides sides,
                                 const FaceFilter& ignores = {});
/// Returns the face under the pixel, or the corners of the vertex that is nearest to it.
Indices pickInMesh(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, QPointF pixel, Sides sides);
/// Returns the faces whose middles are in the rectangle, or the vertices in it, hidden ones too.
Indices meshItemsIn(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, const QRectF& rectangle);

} // namespace triptych::bowling
