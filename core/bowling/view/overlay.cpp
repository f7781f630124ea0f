#include "core/bowling/view/overlay.h"

#include <numbers>

namespace triptych::bowling {

void Overlay::line(const Vec3& from, const Vec3& to, Rgba rgba, float width) {
    std::vector<Vertex>& list = width == 1 ? hairlines : lines;
    list.insert(list.end(), {{from, rgba, width}, {to, rgba, width}});
}

void Overlay::triangle(const std::array<Vec3, 3>& points, Rgba rgba) {
    for (const Vec3& point : points)
        triangles.push_back({point, rgba});
}

void Overlay::quad(const std::array<Vec3, 4>& points, Rgba rgba) {
    triangle({points[0], points[1], points[2]}, rgba);
    triangle({points[0], points[2], points[3]}, rgba);
}

void Overlay::outline(const std::vector<Vec3>& points, Rgba rgba, float width) {
    for (size_t index = 0; index < points.size(); ++index)
        line(points[index], points[(index + 1) % points.size()], rgba, width);
}

void Overlay::circle(const Vec3& centre, const Vec3& axis, double radius, Rgba rgba, float width) {
    outline(circlePoints(centre, axis, radius), rgba, width);
}

void Overlay::cone(const Vec3& base, const Vec3& tip, double radius, Rgba rgba) {
    const std::vector<Vec3> rim = circlePoints(base, unit(tip - base), radius, 12);
    for (size_t index = 0; index < rim.size(); ++index)
        triangle({rim[index], rim[(index + 1) % rim.size()], tip}, rgba);
}

std::vector<Vec3> circlePoints(const Vec3& centre, const Vec3& axis, double radius, int count) {
    const Vec3 first = unit(glm::cross(axis, std::abs(axis.z) < 0.9 ? kUp : Vec3(1, 0, 0))) * radius;
    const Vec3 second = glm::cross(axis, first);
    std::vector<Vec3> points;
    points.reserve(count);
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * index / count;
        points.push_back(centre + first * std::cos(angle) + second * std::sin(angle));
    }
    return points;
}

} // namespace triptych::bowling
