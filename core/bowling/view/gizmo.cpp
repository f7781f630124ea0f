#include "core/bowling/view/gizmo.h"

#include <QLineF>
#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

/// A handle is taken from this far away, since its line is too thin to hit.
constexpr double kReachPixels = 8;
constexpr std::array kAxisHandles{Gizmo::Handle::X, Gizmo::Handle::Y, Gizmo::Handle::Z};

/// A ring within 5 degrees of edge-on, or an arm within 10 degrees of pointing at the eye, cannot be dragged with any
/// precision. These are the cosines between its axis and the line of sight.
constexpr double kLeastRingFacing = 0.08;
constexpr double kMostArmFacing = 0.985;

bool isUsable(const Gizmo& gizmo, const CameraView& view, Gizmo::Handle handle) {
    const double facing = std::abs(glm::dot(axisOf(handle), view.towardEye(gizmo.centre)));
    return gizmo.mode == Gizmo::Mode::Turn ? facing > kLeastRingFacing : facing < kMostArmFacing;
}

std::vector<Vec3> pathOf(const Gizmo& gizmo, const CameraView& view, Gizmo::Handle handle) {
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

Vec3 axisOf(Gizmo::Handle handle) {
    Vec3 axis{};
    axis[static_cast<int>(handle)] = 1;
    return axis;
}

std::optional<Gizmo::Handle> Gizmo::handleAt(const CameraView& view, QPointF pixel) const {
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

Vec3 Gizmo::gripOf(const CameraView& view, Handle handle) const {
    if (handle == Handle::Centre)
        return centre;
    const std::vector<Vec3> path = pathOf(*this, view, handle);
    return mode == Mode::Turn ? path[path.size() / 8] : path.back();
}

void Gizmo::draw(const CameraView& view, std::optional<Handle> lit, Overlay& overlay) const {
    const double pixel = view.pixelAt(centre);
    for (const Handle handle : kAxisHandles) {
        if (!isUsable(*this, view, handle))
            continue;
        const Rgba rgba = lit == handle ? kHoverColour : kAxisColours[static_cast<int>(handle)];
        const std::vector<Vec3> path = pathOf(*this, view, handle);
        for (size_t index = 1; index < path.size(); ++index)
            overlay.line(path[index - 1], path[index], rgba, 2.5F);
        if (mode == Mode::Move)
            overlay.cone(path.back() - axisOf(handle) * 8.0 * pixel, path.back() + axisOf(handle) * 9.0 * pixel,
                         6 * pixel, rgba);
        if (mode == Mode::Scale)
            overlay.dot(path.back(), rgba, 10);
    }
    if (mode != Mode::Turn) {
        overlay.dot(centre, {30, 30, 34, 255}, 12);
        overlay.dot(centre, lit == Handle::Centre ? kHoverColour : Rgba(255), 9);
    }
}

} // namespace triptych::bowling
