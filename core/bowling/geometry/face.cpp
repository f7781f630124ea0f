#include "core/bowling/geometry/face.h"

#include <algorithm>

namespace triptych::bowling {
namespace {

Vec3 closestOnEdge(const Vec3& from, const Vec3& to, const Vec3& point) {
    const Vec3 edge = to - from;
    const double squared = glm::dot(edge, edge);
    return squared > 0 ? from + edge * std::clamp(glm::dot(point - from, edge) / squared, 0.0, 1.0) : from;
}

} // namespace

Face Face::of(const std::array<Vec3, 3>& points, const std::array<Colour, 3>& colours) {
    Face face{.points = points, .colours = colours};
    face.normal = face.hasArea() ? rounded(unit(face.winding())) : kUp;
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
    double least = kInfinity;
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
    const bool overTheFace = least == kInfinity;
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

} // namespace triptych::bowling
