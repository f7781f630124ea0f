#pragma once

#include "core/bowling/view/gizmo.h"

namespace triptych::bowling {

/// One drag of a handle, fed the pointer's places.
class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, Gizmo::Handle handle, const CameraView& view, QPointF start)
        : m_gizmo(gizmo), m_handle(handle), m_view(view), m_start(start) {}

    /// Returns the transformation from the start to this pixel. With a `step` above 0, a move snaps to that, a turn to
    /// 15 degrees, and a scale to tenths.
    const Transformation& update(QPointF pixel, double step);
    Gizmo::Handle handle() const { return m_handle; }
    /// Returns the transformation in words for the status bar, such as "Turn 15°".
    QString describe() const;

private:
    std::optional<Vec3> shiftTo(QPointF pixel) const;
    double degreesTo(QPointF pixel) const;
    double factorTo(QPointF pixel) const;

    Gizmo m_gizmo;
    Gizmo::Handle m_handle;
    CameraView m_view;
    QPointF m_start;
    Transformation m_transformation;
};

} // namespace triptych::bowling
