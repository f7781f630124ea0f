#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <optional>
#include <vector>

namespace triptych::bowling {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Colour = glm::vec<3, std::uint8_t>;
/// The numbers of some of a scene's items, or of a mesh's faces or corners, in rising order.
using Indices = std::vector<int>;

inline constexpr Vec3 kUp(0, 0, 1);
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Ray {
    Vec3 origin{};
    Vec3 direction{}; ///< a unit vector

    Vec3 at(double distance) const { return origin + direction * distance; }
};

/// Rounds to six decimals, so that a worked-out number is not written as 0.30000000000000004.
double rounded(double value);
Vec3 rounded(const Vec3& value);
/// To the nearest multiple of `step`; a step of 0 only tidies.
double snapped(double value, double step);
/// The zero vector stays as it is.
Vec3 unit(const Vec3& vector);
Colour mixed(const Colour& from, const Colour& to, double share);

std::optional<double> distanceToSphere(const Ray& ray, const Vec3& centre, double radius);
std::optional<Vec3> meetPlane(const Ray& ray, const Vec3& point, const Vec3& normal);

} // namespace triptych::bowling
