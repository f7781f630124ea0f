#include "core/bowling/geometry/box.h"

#include <algorithm>

namespace triptych::bowling {

bool Box::isHitBy(const Ray& ray, double within) const {
    double enter = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] == 0) {
            if (ray.origin[axis] < low[axis] || ray.origin[axis] > high[axis])
                return false;
            continue;
        }
        const double first = (low[axis] - ray.origin[axis]) / ray.direction[axis];
        const double second = (high[axis] - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(first, second));
        within = std::min(within, std::max(first, second));
    }
    return enter <= within + 1e-9;
}

std::vector<Vec3> Box::corners() const {
    std::vector<Vec3> points;
    for (int index = 0; index < 8 && !isEmpty(); ++index)
        points.push_back(glm::mix(low, high, glm::bvec3(index & 1, index & 2, index & 4)));
    return points;
}

} // namespace triptych::bowling
