#pragma once

#include "core/physics/tuning.h"

namespace triptych::ultrapool {

/// The editor's own physics; the game's were never published. Lengths are in cells, and times in seconds.
struct Constants {
    double drag = 1.2;
    double damping = 0.3;
    double bounce = 0.9;
    double topSpeed = 30;
    double pulseForce = 9;
    double pulseSeconds = 0.6;
    double growth = 1.25;
    double leastRadius = 0.25;
    double greatestRadius = 0.9;

    /// Returns how far a ball rolls from this speed on an open table.
    double reach(double speed) const;
    /// Returns the speed from which a ball rolls this far, or the top speed if that is not enough.
    double speedToReach(double distance) const;
};

/// Returns the name, the meaning and the range of each constant.
const physics::Tuning<Constants>& tuning();

} // namespace triptych::ultrapool
