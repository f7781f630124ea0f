#include "core/bowling/view/snapping.h"

#include "core/bowling/view/picking.h"

namespace triptych::bowling {

Vec3 Snapping::onGrid(const Vec3& point) const {
    const double spacing = step > 0 ? step : kFinestStep;
    return {snapped(point.x, spacing), snapped(point.y, spacing), rounded(point.z)};
}

std::optional<SnappedPoint> Snapping::vertexAt(const CameraView& view, QPointF pixel) const {
    const std::optional<int> corner =
        vertices && mesh ? nearestCorner(*mesh, view, pixel, Sides::Front, ignores) : std::nullopt;
    return corner ? std::optional(SnappedPoint{SnappedPoint::Kind::Vertex, pointOf(*mesh, *corner)}) : std::nullopt;
}

std::optional<SnappedPoint> Snapping::surfaceAt(const CameraView& view, QPointF pixel) const {
    std::optional<Hit> hit =
        surfaces && mesh ? pickFace(*mesh, view.rayAt(pixel), Sides::Front, ignores) : std::nullopt;
    if (!hit)
        return std::nullopt;
    // A wall has no point above most places of the grid, and there the pointer's own point will do.
    const double reach = 2 * std::max(step, kFinestStep);
    const Ray down{onGrid(hit->point) + kUp * reach, -kUp};
    if (const std::optional<Hit> tidy = pickFace(*mesh, down, Sides::Front, ignores);
        tidy && tidy->distance < 2 * reach)
        hit = tidy;
    return SnappedPoint{SnappedPoint::Kind::Surface, rounded(hit->point), hit->normal};
}

std::optional<Vec3> Snapping::placeAt(const CameraView& view, QPointF pixel, double height) const {
    if (const std::optional<SnappedPoint> vertex = vertexAt(view, pixel))
        return vertex->point;
    if (const std::optional<SnappedPoint> surface = surfaceAt(view, pixel))
        return surface->point;
    const std::optional<Vec3> point = meetPlane(view.rayAt(pixel), kUp * height, kUp);
    return point ? std::optional(onGrid(*point)) : std::nullopt;
}

} // namespace triptych::bowling
