#include "core/ultrapool/play/constants.h"

#include "core/text/tr.h"

#include <cmath>

namespace triptych::ultrapool {

double Constants::reach(double speed) const {
    if (damping < 1e-6)
        return speed * speed / (2 * drag);
    return (speed - drag / damping * std::log1p(damping * speed / drag)) / damping;
}

double Constants::speedToReach(double distance) const {
    if (distance <= 0)
        return 0;
    // This is Newton's method. The first guess adds what drag and damping would each need alone, which is a little too
    // much, and three steps bring it within a thousandth.
    double speed = std::sqrt(2 * drag * distance) + damping * distance;
    for (int step = 0; step < 3; ++step)
        speed -= (reach(speed) - distance) * (drag + damping * speed) / speed;
    return std::min(speed, topSpeed);
}

const physics::Tuning<Constants>& tuning() {
    static const physics::Tuning<Constants> tunables =
        physics::Tuning<Constants>()
            .add(&Constants::drag,
                 {"drag", Tr::tr("Rolling drag"), Tr::tr("The speed that a ball loses each second."), 0.1, 20})
            .add(&Constants::damping, {"damping", Tr::tr("Damping"),
                                       Tr::tr("The share of its speed that a ball also loses each second."), 0, 3})
            .add(&Constants::bounce,
                 {"bounce", Tr::tr("Bounce"), Tr::tr("The share of its speed that a ball keeps at a cushion."), 0.1, 1})
            .add(&Constants::topSpeed,
                 {"top_speed", Tr::tr("Top speed"), Tr::tr("In cells a second. No ball goes faster."), 2, 100})
            .add(&Constants::pulseForce,
                 {"pulse_force", Tr::tr("Pulse force"),
                  Tr::tr("The speed that a well or a repulser gives a ball each second."), 0, 60})
            .add(&Constants::pulseSeconds, {"pulse_seconds", Tr::tr("Pulse length"),
                                            Tr::tr("How many seconds a well pulls, or a repulser pushes."), 0.05, 5})
            .add(&Constants::growth,
                 {"growth", Tr::tr("Growth"),
                  Tr::tr("What an enlarger multiplies a ball's radius by, and a shrinker divides it by."), 1, 2})
            .add(&Constants::leastRadius,
                 {"least_radius", Tr::tr("Least radius"), Tr::tr("In cells. A ball starts at one half."), 0.1, 0.5})
            .add(&Constants::greatestRadius,
                 {"greatest_radius", Tr::tr("Greatest radius"),
                  Tr::tr("In cells. From 1 on, a ball no longer fits a corner pocket of one cell."), 0.5, 3});
    return tunables;
}

} // namespace triptych::ultrapool
