#include "core/bowling/geometry.h"

#include <algorithm>
#include <cmath>

namespace triptych::bowling {
namespace {

Vec3 closestOnEdge(const Vec3& from, const Vec3& to, const Vec3& point) {
    const Vec3 edge = to - from;
    const double squared = glm::dot(edge, edge);
    return squared > 0 ? from + edge * std::clamp(glm::dot(point - from, edge) / squared, 0.0, 1.0) : from;
}

} // namespace

bool Box::isHitBy(const Ray& ray, double within) const {
    double enter = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] == 0) {
            if (ray.origin[axis] < low[axis] || ray.origin[axis] > high[axis])
                return false;
            continue;
        }
        const double first = (low[axis] - ray.origin[axis]) / ray.direction[axis];
        const double second = (high[axis] - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(first, second));
        within = std::min(within, std::max(first, second));
    }
    return enter <= within + 1e-9;
}

std::vector<Vec3> Box::corners() const {
    std::vector<Vec3> points;
    for (int index = 0; index < 8 && !isEmpty(); ++index)
        points.push_back(glm::mix(low, high, glm::bvec3(index & 1, index & 2, index & 4)));
    return points;
}

Face Face::of(const std::array<Vec3, 3>& points, const std::array<Colour, 3>& colours) {
    Face face{.points = points, .colours = colours};
    face.normal = face.hasArea() ? tidy(unit(face.winding())) : kUp;
    return face;
}

bool Face::hasArea() const {
    // Judged against its own size, so that a small face is no fault and a long sliver is.
    const Vec3 size = bounds().size();
    return glm::length(winding()) > 1e-12 * glm::dot(size, size);
}

Box Face::bounds() const {
    return {glm::min(points[0], glm::min(points[1], points[2])), glm::max(points[0], glm::max(points[1], points[2]))};
}

Vec3 Face::closestTo(const Vec3& point) const {
    const Vec3 across = winding();
    Vec3 best = points[0];
    double least = kEndless;
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3& from = points[corner];
        const Vec3& to = points[(corner + 1) % 3];
        if (glm::dot(glm::cross(to - from, point - from), across) > 0)
            continue;
        const Vec3 candidate = closestOnEdge(from, to, point);
        const double squared = glm::dot(candidate - point, candidate - point);
        if (squared < least) {
            least = squared;
            best = candidate;
        }
    }
    const bool overTheFace = least == kEndless;
    return overTheFace ? point - across * (glm::dot(point - points[0], across) / glm::dot(across, across)) : best;
}

std::optional<double> Face::distanceAlong(const Ray& ray) const {
    // A ray through an edge must not slip between the two faces that share it.
    constexpr double kSlack = 1e-9;
    const Vec3 first = points[1] - points[0];
    const Vec3 second = points[2] - points[0];
    const Vec3 side = glm::cross(ray.direction, second);
    const double determinant = glm::dot(first, side);
    if (determinant == 0)
        return std::nullopt;
    const Vec3 offset = ray.origin - points[0];
    const Vec3 turn = glm::cross(offset, first);
    const double u = glm::dot(offset, side) / determinant;
    const double v = glm::dot(ray.direction, turn) / determinant;
    const double distance = glm::dot(second, turn) / determinant;
    if (u >= -kSlack && v >= -kSlack && u + v <= 1 + kSlack && distance >= 0)
        return distance;
    return std::nullopt;
}

double tidy(double value) {
    // Adding zero turns -0.0 into 0.0.
    return std::abs(value) < 1e9 ? std::round(value * 1e6) / 1e6 + 0.0 : value;
}

Vec3 tidy(const Vec3& value) {
    return {tidy(value.x), tidy(value.y), tidy(value.z)};
}

double snapped(double value, double step) {
    return tidy(step > 0 ? std::round(value / step) * step : value);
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
