#pragma once

#include "core/bowling/geometry/face.h"

namespace triptych::bowling {

/// Scales and then turns about `pivot`, and then shifts.
struct Transformation {
    Vec3 shift{};
    Vec3 pivot{};
    Vec3 factor{1};
    Vec3 axis = kUp;
    double degrees = 0;

    /// A coordinate that it leaves alone stays exactly as it was; the others are tidied.
    Vec3 apply(const Vec3& point) const;
    /// Keeps the face's outer side outward, in a mirror too.
    Face apply(const Face& face) const;
    bool operator==(const Transformation&) const = default;
};

Face flipped(Face face);
/// The face with other corners. It keeps its NORM if it still lies the same way.
Face withPoints(const Face& face, const std::array<Vec3, 3>& points);

} // namespace triptych::bowling
