#pragma once

#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/stage.h"
#include "core/bowling/view/camera.h"

#include <QRectF>

namespace triptych::bowling {

/// The body or the camera under the pixel, unless the world mesh hides it.
std::optional<int> pickItem(const Stage& stage, const View& view, QPointF pixel);
Items itemsIn(const Scene& scene, const View& view, const QRectF& rectangle);
/// The point of the ground under the pixel, else of the plane Z = 0.
std::optional<Vec3> pickGround(const Stage& stage, const View& view, QPointF pixel);

/// The face under the pixel, or the vertex nearest to it.
Items pickInMesh(const Mesh& mesh, MeshSelection::Kind kind, const View& view, QPointF pixel, Sides sides);
/// The faces with their middle in the rectangle, or the vertices in it, hidden ones too.
Items meshItemsIn(const Mesh& mesh, MeshSelection::Kind kind, const View& view, const QRectF& rectangle);

} // namespace triptych::bowling
