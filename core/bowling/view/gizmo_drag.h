#pragma once

#include "core/bowling/view/gizmo.h"
#include "core/bowling/view/snapping.h"

namespace triptych::bowling {

/// The places by which a selection snaps to other things.
struct Grip {
    Vec3 foot{};                ///< This comes to stand on a surface.
    double radius = 0;          ///< of the sphere that the foot is the bottom of, which on a slope touches elsewhere
    std::vector<Vec3> vertices; ///< The nearest of these comes to a vertex. If there are none, the foot does.
    std::function<bool(int face)> moves; ///< This tells which faces of the surface are the selection's own.
};

/// One drag of a handle, fed the pointer's places.
class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, Gizmo::Handle handle, const CameraView& view, QPointF start, Grip grip = {})
        : m_gizmo(gizmo), m_handle(handle), m_view(view), m_start(start), m_grip(std::move(grip)) {}

    /// Returns the transformation from the start to this pixel. With a grid, a move snaps to its step, a turn to
    /// 15 degrees, and a scale to tenths. A move also snaps to vertices, and by the centre to surfaces.
    const Transformation& update(QPointF pixel, Snapping snapping);
    Gizmo::Handle handle() const { return m_handle; }
    /// Returns the transformation in words for the status bar, such as "Turn 15°".
    QString describe() const;
    /// Draws the way that a move has come, and marks what it has snapped to.
    void draw(const CameraView& view, Overlay& overlay) const;

private:
    void move(QPointF pixel, const Snapping& snapping);
    Vec3 gripNearest(const Vec3& point) const;
    double degreesTo(QPointF pixel) const;
    double factorTo(QPointF pixel) const;

    Gizmo m_gizmo;
    Gizmo::Handle m_handle;
    CameraView m_view;
    QPointF m_start;
    Grip m_grip;
    Transformation m_transformation;
    std::optional<SnappedPoint> m_snapped;
};

} // namespace triptych::bowling
