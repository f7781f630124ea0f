#pragma once

#include "core/bowling/view/handle.h"
#include "core/bowling/view/snapping.h"

namespace triptych::bowling {

/// One drag of a Handle, fed the pointer's places.
class HandleDrag {
public:
    HandleDrag(const Handle& handle, const CameraView& view, QPointF start);

    /// Follows the pointer, and returns where the handle is now. With a grid, a Level handle lands on it, a Line moves
    /// by whole steps, and a Ring turns by 5 degrees. A Level handle also snaps to vertices and surfaces, and a Line
    /// to where a vertex is along it.
    const Vec3& update(QPointF pixel, const Snapping& snapping);

    const Handle& handle() const { return m_handle; }
    const Vec3& at() const { return m_at; }
    /// Returns how far a Line has slid along its axis.
    double distance() const { return rounded(glm::dot(m_at - m_handle.at, m_handle.axis)); }
    /// Returns how far a Ring has turned: anticlockwise, for someone whom its axis points at.
    double degrees() const { return m_degrees; }
    /// Returns the distance and the angle so far, for Tool::readout().
    QString describe() const;
    /// Draws the way that the handle has come, and marks what it has snapped to.
    void draw(const CameraView& view, Overlay& overlay) const;

private:
    void move(QPointF pixel, const Snapping& snapping);
    void slide(QPointF pixel, const Snapping& snapping);
    void turn(QPointF pixel, const Snapping& snapping);

    Handle m_handle;
    CameraView m_view;
    QPointF m_start;
    Vec3 m_at;
    double m_degrees = 0;
    std::optional<SnappedPoint> m_snapped;
};

} // namespace triptych::bowling
