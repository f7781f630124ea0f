#include "core/bowling/view/handle_drag.h"

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/view/measures.h"
#include "core/text/tr.h"

#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

/// A ring that is seen from so flat an angle is dragged along its tangent, since the pointer's place on its plane
/// would leap. This is the cosine between its axis and the line of sight.
constexpr double kLeastFacingForPlane = 0.35;

} // namespace

HandleDrag::HandleDrag(const Handle& handle, const CameraView& view, QPointF start)
    : m_handle(handle), m_view(view), m_start(start), m_at(handle.at) {}

const Vec3& HandleDrag::update(QPointF pixel, const Snapping& snapping) {
    switch (m_handle.way) {
    case Handle::Way::Level: move(pixel, snapping); break;
    case Handle::Way::Line: slide(pixel, snapping); break;
    case Handle::Way::Ring: turn(pixel, snapping); break;
    }
    return m_at;
}

void HandleDrag::move(QPointF pixel, const Snapping& snapping) {
    m_snapped = snapping.vertexAt(m_view, pixel);
    if (!m_snapped)
        m_snapped = snapping.surfaceAt(m_view, pixel);
    if (m_snapped) {
        m_at = m_snapped->point;
    } else if (const std::optional<Vec3> shift = draggedShift(m_view, m_handle.at, {}, m_start, pixel)) {
        for (int axis = 0; axis < 3; ++axis) {
            const double from = m_handle.at[axis];
            m_at[axis] =
                (*shift)[axis] == 0 ? from : snapped(from + (*shift)[axis], std::max(snapping.step, kFinestStep));
        }
    }
}

void HandleDrag::slide(QPointF pixel, const Snapping& snapping) {
    m_snapped = snapping.vertexAt(m_view, pixel);
    if (m_snapped) {
        m_at = m_handle.at + m_handle.axis * glm::dot(m_snapped->point - m_handle.at, m_handle.axis);
    } else if (const std::optional<Vec3> shift = draggedShift(m_view, m_handle.at, m_handle.axis, m_start, pixel)) {
        m_at = m_handle.at +
               m_handle.axis * snapped(glm::dot(*shift, m_handle.axis), std::max(snapping.step, kFinestStep));
    }
}

void HandleDrag::turn(QPointF pixel, const Snapping& snapping) {
    const Vec3& axis = m_handle.axis;
    const Vec3 pivot = m_handle.pivot.value_or(m_handle.at);
    const Vec3 arm = m_handle.at - pivot - axis * glm::dot(m_handle.at - pivot, axis);
    std::optional<Vec3> shift;
    if (std::abs(glm::dot(axis, m_view.towardEye(m_handle.at))) < kLeastFacingForPlane) {
        shift = draggedShift(m_view, m_handle.at, unit(glm::cross(axis, arm)), m_start, pixel);
    } else {
        const std::optional<Vec3> from = meetPlane(m_view.rayAt(m_start), m_handle.at, axis);
        const std::optional<Vec3> to = meetPlane(m_view.rayAt(pixel), m_handle.at, axis);
        shift = from && to ? std::optional(*to - *from) : std::nullopt;
    }
    if (!shift)
        return;
    const double radians = std::atan2(glm::dot(glm::cross(arm, arm + *shift), axis), glm::dot(arm, arm + *shift));
    m_degrees = snapped(glm::degrees(radians), snapping.step > 0 ? 5 : 0.1);
    m_at = Transformation{.pivot = pivot, .axis = axis, .degrees = m_degrees}.apply(m_handle.at);
}

QString HandleDrag::describe() const {
    if (m_handle.way == Handle::Way::Ring)
        return Tr::tr("Turn %L1°").arg(m_degrees);
    return describeWay(m_at - m_handle.at);
}

void HandleDrag::draw(const CameraView& view, Overlay& overlay) const {
    if (m_handle.way == Handle::Way::Ring && m_handle.pivot) {
        overlay.circle(*m_handle.pivot, m_handle.axis, glm::distance(*m_handle.pivot, m_handle.at),
                       faded(kHoverColour, 140));
        overlay.line(*m_handle.pivot, m_handle.at, faded(kHoverColour, 140));
    } else {
        drawDragWay(view, m_handle.at, m_at, m_snapped, overlay);
    }
}

} // namespace triptych::bowling
