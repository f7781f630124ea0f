#include "core/bowling/view/gizmo_drag.h"

#include "core/bowling/view/measures.h"
#include "core/text/tr.h"
#include <QLineF>

namespace triptych::bowling {

Vec3 GizmoDrag::gripNearest(const Vec3& point) const {
    const auto nearest =
        std::ranges::min_element(m_grip.vertices, {}, [&](const Vec3& vertex) { return glm::distance(vertex, point); });
    return nearest == m_grip.vertices.end() ? m_grip.foot : *nearest;
}

void GizmoDrag::move(QPointF pixel, const Snapping& snapping) {
    const std::optional<Vec3> axis = m_handle == Gizmo::Handle::Centre ? std::nullopt : std::optional(axisOf(m_handle));
    const std::optional<Vec3> free = draggedShift(m_view, m_gizmo.centre, axis, m_start, pixel);
    Vec3& shift = m_transformation.shift;
    m_snapped = snapping.vertexAt(m_view, pixel);
    if (m_snapped) {
        shift = (m_snapped->point - gripNearest(m_snapped->point - free.value_or(shift))) * axis.value_or(Vec3(1));
        return;
    }
    if (const std::optional<QPointF> foot = m_view.project(m_grip.foot); foot && !axis)
        m_snapped = snapping.surfaceAt(m_view, *foot + pixel - m_start);
    if (m_snapped)
        shift = rounded(m_snapped->point + (m_snapped->normal - kUp) * m_grip.radius - m_grip.foot);
    for (int index = 0; index < 3 && free && !m_snapped; ++index)
        shift[index] = snapped((*free)[index], std::max(snapping.step, kFinestStep));
}

double GizmoDrag::degreesTo(QPointF pixel) const {
    const QPointF middle = m_view.project(m_gizmo.centre).value_or(m_start);
    const double onScreen = std::remainder(QLineF(middle, pixel).angle() - QLineF(middle, m_start).angle(), 360);
    return glm::dot(axisOf(m_handle), m_view.towardEye(m_gizmo.centre)) > 0 ? onScreen : -onScreen;
}

double GizmoDrag::factorTo(QPointF pixel) const {
    const QPointF moved = pixel - m_start;
    if (m_handle == Gizmo::Handle::Centre)
        return std::exp2(std::clamp((moved.x() - moved.y()) / (2 * kArmPixels), -6.0, 6.0));
    const QPointF arm = m_start - m_view.project(m_gizmo.centre).value_or(m_start);
    return 1 + QPointF::dotProduct(moved, arm) / std::max(QPointF::dotProduct(arm, arm), 1.0);
}

const Transformation& GizmoDrag::update(QPointF pixel, Snapping snapping) {
    const double step = snapping.step;
    m_transformation.pivot = m_gizmo.centre;
    if (m_gizmo.mode == Gizmo::Mode::Turn) {
        m_transformation.axis = axisOf(m_handle);
        m_transformation.degrees = snapped(degreesTo(pixel), step > 0 ? 15 : 0.1);
    } else if (m_gizmo.mode == Gizmo::Mode::Scale) {
        const double least = step > 0 ? 0.1 : 0.01;
        const double factor = std::max(snapped(factorTo(pixel), least), least);
        m_transformation.factor =
            m_handle == Gizmo::Handle::Centre ? Vec3(factor) : glm::mix(Vec3(1), Vec3(factor), axisOf(m_handle));
    } else {
        snapping.ignores = m_grip.moves;
        move(pixel, snapping);
    }
    return m_transformation;
}

QString GizmoDrag::describe() const {
    const Vec3& shift = m_transformation.shift;
    const Vec3& factor = m_transformation.factor;
    if (m_gizmo.mode == Gizmo::Mode::Turn)
        return Tr::tr("Turn %L1°").arg(m_transformation.degrees);
    if (m_gizmo.mode == Gizmo::Mode::Scale)
        return Tr::tr("Scale × %L1").arg(factor[static_cast<int>(m_handle) % 3]);
    return Tr::tr("Move X %L1  Y %L2  Z %L3").arg(shift.x).arg(shift.y).arg(shift.z) + " · " + describeWay(shift);
}

void GizmoDrag::draw(const CameraView& view, Overlay& overlay) const {
    if (m_gizmo.mode == Gizmo::Mode::Move)
        drawDragWay(view, m_gizmo.centre, m_gizmo.centre + m_transformation.shift, m_snapped, overlay);
}

} // namespace triptych::bowling
