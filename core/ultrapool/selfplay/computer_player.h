#pragma once

#include "core/ultrapool/selfplay/shot_ideas.h"

#include <stop_token>

namespace triptych::ultrapool {

/// Tries some shots in the simulation, picks the best, and then misses it a little.
struct ComputerPlayer {
    /// 1 aims without error; at 0 the aim is off by eight degrees or so, and the force by a fifth.
    double skill = 1;
    int tries = 24;

    /// The game must not be over.
    Shot choose(const SharedLayout& layout, const GamePosition& position, const Constants& constants,
                QRandomGenerator& random, const std::stop_token& stop = {}) const;
};

} // namespace triptych::ultrapool
