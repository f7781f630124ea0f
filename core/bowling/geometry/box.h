#pragma once

#include "core/bowling/geometry/vectors.h"

namespace triptych::bowling {

/// A box whose sides lie along the axes. A default one is empty.
struct Box {
    Vec3 low{kInfinity};
    Vec3 high{-kInfinity};

    /// Returns the cube that reaches this far from the centre each way.
    static Box around(const Vec3& centre, double reach) { return {centre - reach, centre + reach}; }
    bool isEmpty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2.0; }
    Vec3 size() const { return high - low; }
    /// Grows the box to hold the point, or the other box.
    void add(const Vec3& point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    /// Returns whether the two boxes touch or overlap.
    bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }
    /// Returns whether all of the other box lies in this one.
    bool holds(const Box& other) const { return glm::min(low, other.low) == low && glm::max(high, other.high) == high; }
    /// Returns whether the ray meets the box within this distance of its origin.
    bool isHitBy(const Ray& ray, double within) const;
    /// Returns the eight corners, or none if the box is empty.
    std::vector<Vec3> corners() const;
};

} // namespace triptych::bowling
