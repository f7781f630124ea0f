#pragma once

#include "core/bowling/geometry/face.h"

namespace triptych::bowling {

/// A move, turn or scale. It scales and then turns about `pivot`, and then shifts.
struct Transformation {
    Vec3 shift{};
    Vec3 pivot{};
    Vec3 factor{1};
    Vec3 axis = kUp;
    double degrees = 0;

    /// Returns where the point goes. A coordinate that does not change keeps all its digits, and the others are
    /// rounded.
    Vec3 apply(const Vec3& point) const;
    /// Returns where the face goes. Its outer side stays outward, in a mirror too.
    Face apply(const Face& face) const;
    bool operator==(const Transformation&) const = default;
};

/// Returns the face turned over, so that its other side is seen and solid.
Face flipped(Face face);
/// Returns the face with other corners. It keeps its NORM if it still lies the same way.
Face withPoints(const Face& face, const std::array<Vec3, 3>& points);

} // namespace triptych::bowling
