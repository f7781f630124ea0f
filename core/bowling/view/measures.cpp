#include "core/bowling/view/measures.h"

#include "core/text/tr.h"

#include <QLocale>
#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

constexpr double kDashPixels = 5;
/// A line of more dashes than this runs far out of the picture, and gets longer ones.
constexpr double kMostDashes = 150;

QString figure(double value, double step) {
    return QLocale().toString(snapped(value, step) + 0.0);
}

/// The dashes are light and dark in turn, so that the line shows on any ground.
void drawDashes(const CameraView& view, const Vec3& from, const Vec3& to, Rgba rgba, Overlay& overlay) {
    const double pixels = glm::distance(from, to) / view.pixelAt((from + to) / 2.0);
    const int count = static_cast<int>(std::clamp(pixels / kDashPixels, 1.0, kMostDashes));
    for (int dash = 0; dash < count; ++dash)
        overlay.line(glm::mix(from, to, static_cast<double>(dash) / count), glm::mix(from, to, (dash + 1.0) / count),
                     dash % 2 == 0 ? rgba : Rgba(20, 20, 24, 200));
}

} // namespace

QString describeWay(const Vec3& way) {
    const double level = std::hypot(way.x, way.y);
    const QString length = figure(glm::length(way), 0.01);
    if (level < 1e-9)
        return way.z == 0 ? length : (way.z > 0 ? Tr::tr("%1 up") : Tr::tr("%1 down")).arg(length);
    const QString heading = figure(glm::degrees(std::atan2(way.x, way.y)), 0.1);
    if (std::abs(way.z) < 1e-9)
        return Tr::tr("%1 at %2°").arg(length, heading);
    return Tr::tr("%1 at %2°, slope %3°").arg(length, heading, figure(glm::degrees(std::atan2(way.z, level)), 0.1));
}

std::optional<Vec3> draggedShift(const CameraView& view, const Vec3& point, const std::optional<Vec3>& axis,
                                 QPointF start, QPointF pixel) {
    const Vec3 eyeward = view.towardEye(point);
    Vec3 normal = kUp;
    if (axis)
        normal = unit(eyeward - *axis * glm::dot(eyeward, *axis));
    else if (std::abs(eyeward.z) < 0.1)
        normal = std::abs(eyeward.x) > std::abs(eyeward.y) ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
    const std::optional<Vec3> from = meetPlane(view.rayAt(start), point, normal);
    const std::optional<Vec3> to = meetPlane(view.rayAt(pixel), point, normal);
    if (!from || !to)
        return std::nullopt;
    return axis ? *axis * glm::dot(*to - *from, *axis) : (*to - *from) * (Vec3(1) - normal);
}

void drawDropLine(const CameraView& view, const Vec3& point, const Mesh* ground, Overlay& overlay) {
    const double slack = 2 * view.pixelAt(point);
    const std::optional<Hit> hit = ground ? ground->pick({point + kUp * slack, -kUp}, Sides::Front) : std::nullopt;
    const Vec3 foot = hit ? hit->point : Vec3(point.x, point.y, 0);
    if (std::abs(point.z - foot.z) <= slack)
        return;
    const Rgba light(255);
    drawDashes(view, point, foot, light, overlay);
    overlay.outline(circlePoints(foot, hit ? hit->normal : kUp, 6 * view.pixelAt(foot), 16), light, 1.5F);
}

void drawDragWay(const CameraView& view, const Vec3& from, const Vec3& to, const std::optional<SnappedPoint>& snapped,
                 Overlay& overlay) {
    drawDashes(view, from, to, kHoverColour, overlay);
    overlay.dot(from, kHoverColour, 4);
    if (!snapped)
        return;
    // A vertex gets a square that faces the eye, and a surface a ring that lies on it.
    const bool vertex = snapped->kind == SnappedPoint::Kind::Vertex;
    overlay.outline(circlePoints(snapped->point, vertex ? view.towardEye(snapped->point) : snapped->normal,
                                 12 * view.pixelAt(snapped->point), vertex ? 4 : 20),
                    {60, 255, 170, 255}, 2);
}

} // namespace triptych::bowling
