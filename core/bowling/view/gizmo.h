#pragma once

#include "core/bowling/modelling/transformation.h"
#include "core/bowling/view/camera.h"
#include "core/bowling/view/sketch.h"

namespace triptych::bowling {

/// The handles round a selection. They have the same size and reach on the screen at any zoom.
struct Gizmo {
    enum class Mode { Move, Turn, Scale };
    /// The centre moves on the level (or across a side view), and scales every way at once.
    enum class Handle { X, Y, Z, Centre };

    Mode mode = Mode::Move;
    Vec3 centre{};

    std::optional<Handle> handleAt(const View& view, QPointF pixel) const;
    /// A point of the handle to take hold of.
    Vec3 gripOf(const View& view, Handle handle) const;
    void draw(const View& view, std::optional<Handle> lit, Sketch& sketch) const;
};

/// One drag of a handle, fed the pointer's places.
class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, Gizmo::Handle handle, const View& view, QPointF start)
        : m_gizmo(gizmo), m_handle(handle), m_view(view), m_start(start) {}

    /// With a `step` above 0, a move goes by that, a turn by 15 degrees, and a scale by tenths.
    const Transformation& update(QPointF pixel, double step);
    Gizmo::Handle handle() const { return m_handle; }
    /// Such as "Move 0, 2.5, 0".
    QString describe() const;

private:
    std::optional<Vec3> shiftTo(QPointF pixel) const;
    double degreesTo(QPointF pixel) const;
    double factorTo(QPointF pixel) const;

    Gizmo m_gizmo;
    Gizmo::Handle m_handle;
    View m_view;
    QPointF m_start;
    Transformation m_transformation;
};

} // namespace triptych::bowling
