#pragma once

#include "core/bowling/mesh/mesh.h"
#include "core/bowling/view/camera_view.h"

#include <functional>

namespace triptych::bowling {

/// With no grid, a drag still moves by whole steps of this, so that the file gets short numbers.
inline constexpr double kFinestStep = 0.001;

/// A place that the pointer has snapped to.
struct SnappedPoint {
    enum class Kind { Vertex, Surface };

    Kind kind = Kind::Vertex;
    Vec3 point{};
    Vec3 normal = kUp; ///< of a surface
};

/// What a drag or a placement snaps to.
struct Snapping {
    double step = 0; ///< of the grid, or 0 for none
    bool vertices = false;
    bool surfaces = false;
    /// This has the vertices and the surfaces, and may be null. It should not change during a drag, or what is dragged
    /// would snap to itself.
    MeshPtr mesh;
    /// Tells which of the mesh's faces are to be passed over, because they move with the drag. It may be empty.
    std::function<bool(int face)> ignores;

    /// Returns the point with X and Y on the grid. With no grid they are rounded to thousandths.
    Vec3 onGrid(const Vec3& point) const;
    /// Returns the vertex in sight that is nearest to the pixel, if vertices are snapped to and one is within reach.
    std::optional<SnappedPoint> vertexAt(const CameraView& view, QPointF pixel) const;
    /// Returns the point of the surface under the pixel, moved along it onto the grid, if surfaces are snapped to.
    std::optional<SnappedPoint> surfaceAt(const CameraView& view, QPointF pixel) const;
    /// Returns where a click puts something: on a vertex, else on a surface, else on the grid at this height. Returns
    /// none if the pixel is above the horizon.
    std::optional<Vec3> placeAt(const CameraView& view, QPointF pixel, double height = 0) const;
};

} // namespace triptych::bowling
