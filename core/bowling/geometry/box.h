#pragma once

#include "core/bowling/geometry/vectors.h"

namespace triptych::bowling {

/// Has its sides along the axes. A default one is empty.
struct Box {
    Vec3 low{kInfinity};
    Vec3 high{-kInfinity};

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

} // namespace triptych::bowling
