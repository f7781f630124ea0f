#pragma once

#include "core/bowling/geometry/box.h"

namespace triptych::bowling {

/// One triangle of a .trx file.
struct Face {
    Vec3 normal{}; ///< This is the file's NORM, be it right or wrong.
    std::array<Vec3, 3> points{};
    std::array<Colour, 3> colours{};
    bool broken = false; ///< A broken face's text could not be read, so it has no shape.

    /// Returns a face with the normal that its corners give.
    static Face of(const std::array<Vec3, 3>& points, const std::array<Colour, 3>& colours);
    /// Returns a vector that points to the side which is seen, and whose length is twice the face's area.
    Vec3 winding() const { return glm::cross(points[1] - points[0], points[2] - points[1]); }
    /// Returns false if the corners lie on one line.
    bool hasArea() const;
    Vec3 centre() const { return (points[0] + points[1] + points[2]) / 3.0; }
    Box bounds() const;
    /// Returns the point of the face that is nearest to this one.
    Vec3 closestTo(const Vec3& point) const;
    /// Returns how far along the ray the face is met, from either side, or none if it is missed.
    std::optional<double> distanceAlong(const Ray& ray) const;
    bool operator==(const Face&) const = default;
};

using Faces = std::vector<Face>;

} // namespace triptych::bowling
