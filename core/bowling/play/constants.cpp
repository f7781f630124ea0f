#include "core/bowling/play/constants.h"

#include "core/text/tr.h"

namespace triptych::bowling {

physics::Tuning<Constants> tuning() {
    physics::Tuning<Constants> all;
    all.add(&Constants::gravity,
            {"gravity", Tr::tr("Gravity"), Tr::tr("How fast things fall, in units a second squared."), 0.1, 50})
        .add(&Constants::friction, {"friction", Tr::tr("Friction"),
                                    Tr::tr("How well a body grips the ground. At 0 it slides and never rolls."), 0, 2})
        .add(&Constants::groundBounce,
             {"ground_bounce", Tr::tr("Ground bounce"),
              Tr::tr("The share of its speed that a body keeps when it hits a floor or a wall."), 0, 1})
        .add(&Constants::bodyBounce, {"body_bounce", Tr::tr("Pin bounce"),
                                      Tr::tr("How lively a hit between the ball and the pins is."), 0.05, 1})
        .add(&Constants::rollingDrag, {"rolling_drag", Tr::tr("Rolling drag"),
                                       Tr::tr("How fast a rolling body slows, as a share of gravity."), 0, 0.5})
        .add(&Constants::topSpeed,
             {"top_speed", Tr::tr("Top speed"), Tr::tr("The fastest throw, in units a second."), 1, 200})
        .add(&Constants::throwSeconds,
             {"throw_seconds", Tr::tr("Time for a throw"), Tr::tr("The seconds until the ball is put back."), 1, 60});
    return all;
}

} // namespace triptych::bowling
