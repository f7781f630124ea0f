#pragma once

#include "core/physics/tuning.h"

namespace triptych::bowling {

/// The game's source is lost, so these are our guesses, and the user may tune them.
struct Constants {
    double gravity = 9.81;
    double friction = 0.35;
    double groundBounce = 0.45;
    double bodyBounce = 0.8;
    double rollingDrag = 0.02;
    double topSpeed = 40;
    double throwSeconds = 10;

    bool operator==(const Constants&) const = default;
};

/// Returns the constants' names, ranges and descriptions, for the Physics panel and for --physics.
physics::Tuning<Constants> tuning();

} // namespace triptych::bowling
