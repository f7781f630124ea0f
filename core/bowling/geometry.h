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

inline constexpr Vec3 kUp(0, 0, 1);
inline constexpr double kEndless = std::numeric_limits<double>::infinity();

struct Ray {
    Vec3 origin{};
    Vec3 direction{}; ///< a unit vector

    Vec3 at(double distance) const { return origin + direction * distance; }
};

/// Has its sides along the axes. A default one is empty.
struct Box {
    Vec3 low{kEndless};
    Vec3 high{-kEndless};

    static Box around(const Vec3& centre, double reach) { return {centre - reach, centre + reach}; }
    bool isEmpty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2.0; }
    Vec3 size() const { return high - low; }
    void add(const Vec3& point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }
    bool holds(const Box& other) const { return glm::min(low, other.low) == low && glm::max(high, other.high) == high; }
    bool isHitBy(const Ray& ray, double within) const;
    /// None if it is empty.
    std::vector<Vec3> corners() const;
};

/// One triangle of a .trx file.
struct Face {
    Vec3 normal{}; ///< as the file has it, right or wrong
    std::array<Vec3, 3> points{};
    std::array<Colour, 3> colours{};
    bool broken = false; ///< its text could not be read, so it has no shape

    /// With the normal that its corners give.
    static Face of(const std::array<Vec3, 3>& points, const std::array<Colour, 3>& colours);
    /// Points to the side that is seen, and is twice as long as the area.
    Vec3 winding() const { return glm::cross(points[1] - points[0], points[2] - points[1]); }
    bool hasArea() const;
    Vec3 centre() const { return (points[0] + points[1] + points[2]) / 3.0; }
    Box bounds() const;
    Vec3 closestTo(const Vec3& point) const;
    /// How far along the ray it is met, from either side.
    std::optional<double> distanceAlong(const Ray& ray) const;
    bool operator==(const Face&) const = default;
};

/// Rounds to six decimals, so that a worked-out number is not written as 0.30000000000000004.
double tidy(double value);
Vec3 tidy(const Vec3& value);
/// To the nearest multiple of `step`; a step of 0 only tidies.
double snapped(double value, double step);
/// The zero vector stays as it is.
Vec3 unit(const Vec3& vector);
Colour mixed(const Colour& from, const Colour& to, double share);

std::optional<double> distanceToSphere(const Ray& ray, const Vec3& centre, double radius);
std::optional<Vec3> meetPlane(const Ray& ray, const Vec3& point, const Vec3& normal);

} // namespace triptych::bowling
