#include "core/bowling/geometry/vectors.h"

#include <algorithm>
#include <cmath>

namespace triptych::bowling {

double rounded(double value) {
    // Adding zero turns -0.0 into 0.0.
    return std::abs(value) < 1e9 ? std::round(value * 1e6) / 1e6 + 0.0 : value;
}

Vec3 rounded(const Vec3& value) {
    return {rounded(value.x), rounded(value.y), rounded(value.z)};
}

double snapped(double value, double step) {
    return rounded(step > 0 ? std::round(value / step) * step : value);
}

Vec3 unit(const Vec3& vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : Vec3(0);
}

Colour mixed(const Colour& from, const Colour& to, double share) {
    return {glm::clamp(glm::round(glm::mix(Vec3(from), Vec3(to), share)), 0.0, 255.0)};
}

std::optional<double> distanceToSphere(const Ray& ray, const Vec3& centre, double radius) {
    const double along = glm::dot(centre - ray.origin, ray.direction);
    const Vec3 miss = ray.at(along) - centre;
    const double inside = radius * radius - glm::dot(miss, miss);
    if (inside >= 0 && along >= std::sqrt(inside))
        return along - std::sqrt(inside);
    return std::nullopt;
}

std::optional<Vec3> meetPlane(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double slope = glm::dot(ray.direction, normal);
    if (std::abs(slope) < 1e-4)
        return std::nullopt;
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    return distance >= 0 ? std::optional(ray.at(distance)) : std::nullopt;
}

} // namespace triptych::bowling
