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

/// A line that starts at a point and goes on in one direction.
struct Ray {
    Vec3 origin{};
    Vec3 direction{}; ///< a unit vector

    /// Returns the point at this distance from the origin.
    Vec3 at(double distance) const { return origin + direction * distance; }
};

/// Rounds to six decimals, so that a worked-out number is not written as 0.30000000000000004.
double rounded(double value);
Vec3 rounded(const Vec3& value);
/// Returns the nearest multiple of `step`. With a step of 0 it only rounds to six decimals.
double snapped(double value, double step);
/// Returns the vector at a length of 1. A vector with no direction gives the zero vector.
Vec3 unit(const Vec3& vector);
/// Returns the colour that lies `share` of the way from one to the other.
Colour mixed(const Colour& from, const Colour& to, double share);

/// Returns how far along the ray it enters the sphere, or none if it misses it or starts inside it.
std::optional<double> distanceToSphere(const Ray& ray, const Vec3& centre, double radius);
/// Returns where the ray meets the plane, or none if it points away from it or runs almost along it.
std::optional<Vec3> meetPlane(const Ray& ray, const Vec3& point, const Vec3& normal);

} // namespace triptych::bowling
