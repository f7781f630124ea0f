#pragma once

#include "core/ultrapool/play/stop_condition.h"
#include "core/ultrapool/selfplay/shot_ideas.h"

namespace triptych::ultrapool {

/// Tries some shots in the simulation, picks the best, and then misses it a little.
struct ComputerPlayer {
    /// 1 aims without error; at 0 the aim is off by eight degrees or so, and the force by a fifth.
    double skill = 1;
    int tries = 24;

    /// The game must not be over.
    Shot choose(const SharedTableLayout& layout, const GamePosition& position, const Constants& constants,
                QRandomGenerator& random, const StopCondition& stop = {}) const;
};

} // namespace triptych::ultrapool
