#pragma once

#include "core/bowling/play/throw_path.h"

namespace triptych::bowling {

struct Trial;

/// How a good player fares with the best aim for a hand that errs. None of the throws that are counted here had a part
/// in choosing the aim, so a lucky streak there cannot flatter it.
struct SteadyThrow {
    /// A place where the ball left the ground for good.
    struct Fall {
        Vec3 at{};
        bool hitAPin = false;
    };

    Vec2 velocity{}; ///< of the aim itself
    int throws = 0;
    int pinsDown = 0; ///< in all of the throws together
    int clears = 0;
    std::vector<std::vector<Vec3>> paths; ///< of the first few dozen
    std::vector<Fall> falls;
    Indices missedPins; ///< No throw has hit or downed these. They must be filled in before the first is counted.

    double meanPins() const { return static_cast<double>(pinsDown) / throws; }
    double clearRate() const { return static_cast<double>(clears) / throws; }
    /// Counts a throw that was played to its end.
    void count(const Trial& trial);
};

} // namespace triptych::bowling
