#include "core/bowling/play/steady_throw.h"

#include "core/bowling/play/throw_tester.h"

namespace triptych::bowling {
namespace {

/// More paths than this would only be a blot.
constexpr size_t kMostPathsKept = 40;

} // namespace

void SteadyThrow::count(const Trial& trial) {
    const BodyStates& after = *trial.after;
    ++throws;
    pinsDown += trial.pinsDown();
    clears += pinsLeft(after) == 0 ? 1 : 0;
    if (paths.size() < kMostPathsKept)
        paths.push_back(trial.path.points);
    if (trial.path.fellAt)
        falls.push_back({*trial.path.fellAt, trial.path.hitAPin});
    std::erase_if(missedPins, [&](int pin) { return after[pin].struck || after[pin].fallen; });
}

} // namespace triptych::bowling
