#pragma once

#include "core/bowling/geometry/box.h"

namespace triptych::bowling {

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

using Faces = std::vector<Face>;

} // namespace triptych::bowling
