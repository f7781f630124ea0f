#include "core/bowling/geometry/transformation.h"

#include <glm/trigonometric.hpp>

namespace triptych::bowling {

Vec3 Transformation::apply(const Vec3& point) const {
    Vec3 arm = (point - pivot) * factor;
    if (degrees != 0) {
        const Vec3 along = axis * glm::dot(arm, axis);
        const double angle = glm::radians(degrees);
        arm = along + (arm - along) * std::cos(angle) + glm::cross(axis, arm) * std::sin(angle);
    }
    Vec3 moved = pivot + arm + shift;
    for (int index = 0; index < 3; ++index) {
        const bool same = std::abs(moved[index] - point[index]) < 1e-9 || !std::isfinite(moved[index]);
        moved[index] = same ? point[index] : rounded(moved[index]);
    }
    return moved;
}

Face Transformation::apply(const Face& face) const {
    const Face moved = withPoints(face, {apply(face.points[0]), apply(face.points[1]), apply(face.points[2])});
    return factor.x * factor.y * factor.z < 0 ? flipped(moved) : moved;
}

Face flipped(Face face) {
    std::swap(face.points[1], face.points[2]);
    std::swap(face.colours[1], face.colours[2]);
    face.normal = Vec3(0) - face.normal;
    return face;
}

Face withPoints(const Face& face, const std::array<Vec3, 3>& points) {
    Face moved = Face::of(points, face.colours);
    if (!moved.hasArea() || glm::distance(moved.normal, unit(face.winding())) < 1e-4)
        moved.normal = face.normal;
    return moved;
}

} // namespace triptych::bowling
