#pragma once

#include "core/bowling/geometry/vectors.h"
#include <functional>
#include <glm/ext/quaternion_double.hpp>

namespace triptych::bowling {

/// Tells a simulation whether to give up. It is asked many times within a step, since among thousands of small pins one
/// step can take seconds. An empty one never stops it.
using StopTest = std::function<bool()>;

/// Where the ball or a pin is, and how it moves, at one moment of a match.
struct BodyState {
    Vec3 position{};
    glm::dquat turn{1, 0, 0, 0};
    Vec3 velocity{};
    Vec3 spin{};
    bool fallen = false;
    bool resting = false;
    bool struck = false; ///< another body has hit it

    bool operator==(const BodyState&) const = default;
};

/// The states of the ball and then of the pins.
using BodyStates = std::vector<BodyState>;

/// Returns how many pins have not fallen off.
int pinsLeft(const BodyStates& states);

} // namespace triptych::bowling
