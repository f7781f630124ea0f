#include "core/bowling/view/gizmo_drag.h"

#include "core/text/tr.h"
#include <QLineF>

namespace triptych::bowling {

std::optional<Vec3> GizmoDrag::shiftTo(QPointF pixel) const {
    const Vec3 eyeward = m_view.towardEye(m_gizmo.centre);
    Vec3 normal = kUp;
    if (m_handle != Gizmo::Handle::Centre)
        normal = unit(eyeward - axisOf(m_handle) * glm::dot(eyeward, axisOf(m_handle)));
    else if (std::abs(eyeward.z) < 0.1)
        normal = std::abs(eyeward.x) > std::abs(eyeward.y) ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
    const std::optional<Vec3> from = meetPlane(m_view.rayAt(m_start), m_gizmo.centre, normal);
    const std::optional<Vec3> to = meetPlane(m_view.rayAt(pixel), m_gizmo.centre, normal);
    if (!from || !to)
        return std::nullopt;
    return (*to - *from) * (m_handle == Gizmo::Handle::Centre ? Vec3(1) - normal : axisOf(m_handle));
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

const Transformation& GizmoDrag::update(QPointF pixel, double step) {
    m_transformation.pivot = m_gizmo.centre;
    if (m_gizmo.mode == Gizmo::Mode::Turn) {
        m_transformation.axis = axisOf(m_handle);
        m_transformation.degrees = snapped(degreesTo(pixel), step > 0 ? 15 : 0.1);
    } else if (m_gizmo.mode == Gizmo::Mode::Scale) {
        const double least = step > 0 ? 0.1 : 0.01;
        const double factor = std::max(snapped(factorTo(pixel), least), least);
        m_transformation.factor =
            m_handle == Gizmo::Handle::Centre ? Vec3(factor) : glm::mix(Vec3(1), Vec3(factor), axisOf(m_handle));
    } else if (const std::optional<Vec3> shift = shiftTo(pixel)) {
        for (int axis = 0; axis < 3; ++axis)
            m_transformation.shift[axis] = snapped((*shift)[axis], step > 0 ? step : 0.001);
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
    return Tr::tr("Move X %L1  Y %L2  Z %L3").arg(shift.x).arg(shift.y).arg(shift.z);
}

} // namespace triptych::bowling
