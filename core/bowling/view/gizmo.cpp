#include "core/bowling/view/gizmo.h"

#include "core/text/tr.h"

#include <QLineF>
#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

constexpr double kArmPixels = 72;
constexpr double kReachPixels = 8;
constexpr std::array kAxisHandles{Gizmo::Handle::X, Gizmo::Handle::Y, Gizmo::Handle::Z};

Vec3 axisOf(Gizmo::Handle handle) {
    Vec3 axis{};
    axis[static_cast<int>(handle)] = 1;
    return axis;
}

/// An arm that points at the eye cannot be dragged, nor a ring that is seen from its edge.
bool isUsable(const Gizmo& gizmo, const View& view, Gizmo::Handle handle) {
    const double facing = std::abs(glm::dot(axisOf(handle), view.towardEye(gizmo.centre)));
    return gizmo.mode == Gizmo::Mode::Turn ? facing > 0.08 : facing < 0.985;
}

std::vector<Vec3> pathOf(const Gizmo& gizmo, const View& view, Gizmo::Handle handle) {
    const double arm = kArmPixels * view.pixelAt(gizmo.centre);
    if (gizmo.mode != Gizmo::Mode::Turn)
        return {gizmo.centre + axisOf(handle) * arm * 0.2, gizmo.centre + axisOf(handle) * arm};
    std::vector<Vec3> ring = circlePoints(gizmo.centre, axisOf(handle), arm * 0.85);
    ring.push_back(ring.front());
    return ring;
}

double pixelsFromSegment(QPointF pixel, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double share = QPointF::dotProduct(pixel - from, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(pixel, from + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

std::optional<Gizmo::Handle> Gizmo::handleAt(const View& view, QPointF pixel) const {
    const std::optional<QPointF> middle = view.project(centre);
    if (!middle)
        return std::nullopt;
    if (mode != Mode::Turn && QLineF(*middle, pixel).length() < kReachPixels + 3)
        return Handle::Centre;
    std::optional<Handle> nearest;
    double least = kReachPixels;
    for (const Handle handle : kAxisHandles) {
        const std::vector<Vec3> path = pathOf(*this, view, handle);
        for (size_t index = 1; index < path.size() && isUsable(*this, view, handle); ++index) {
            const double distance = pixelsFromSegment(pixel, view.project(path[index - 1]).value_or(*middle),
                                                      view.project(path[index]).value_or(*middle));
            if (distance < least) {
                least = distance;
                nearest = handle;
            }
        }
    }
    return nearest;
}

Vec3 Gizmo::gripOf(const View& view, Handle handle) const {
    if (handle == Handle::Centre)
        return centre;
    const std::vector<Vec3> path = pathOf(*this, view, handle);
    return mode == Mode::Turn ? path[path.size() / 8] : path.back();
}

void Gizmo::draw(const View& view, std::optional<Handle> lit, Sketch& sketch) const {
    const double pixel = view.pixelAt(centre);
    for (const Handle handle : kAxisHandles) {
        if (!isUsable(*this, view, handle))
            continue;
        const Ink ink = lit == handle ? kHoverInk : kAxisInks[static_cast<int>(handle)];
        const std::vector<Vec3> path = pathOf(*this, view, handle);
        for (size_t index = 1; index < path.size(); ++index)
            sketch.line(path[index - 1], path[index], ink, 2.5F);
        if (mode == Mode::Move)
            sketch.cone(path.back() - axisOf(handle) * 8.0 * pixel, path.back() + axisOf(handle) * 9.0 * pixel,
                        6 * pixel, ink);
        if (mode == Mode::Scale)
            sketch.dot(path.back(), ink, 10);
    }
    if (mode != Mode::Turn) {
        sketch.dot(centre, {30, 30, 34, 255}, 12);
        sketch.dot(centre, lit == Handle::Centre ? kHoverInk : Ink(255), 9);
    }
}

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
