#include "core/bowling/play/body_state.h"

#include <algorithm>

namespace triptych::bowling {

int pinsLeft(const BodyStates& states) {
    return static_cast<int>(
        std::count_if(states.begin() + 1, states.end(), [](const BodyState& pin) { return !pin.fallen; }));
}

} // namespace triptych::bowling
