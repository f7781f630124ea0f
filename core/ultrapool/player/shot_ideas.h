#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/player/neighbourhood.h"

namespace triptych::ultrapool {

/// A shot that the computer thinks of. Its ball is an index into the neighbourhood's balls.
struct ShotIdea {
    Shot shot;
    /// A safety only moves the player's ball a little way, and attacks nothing.
    bool isSafety = false;
};

/// Returns `count` shots that are worth predicting: the easiest straight pots, hard hits on rivals' balls, blind shots
/// that may find a bank, and safeties. Like pots are ordered by chance, so that no side of a mirrored table is
/// favoured.
std::vector<ShotIdea> shotIdeas(const Neighbourhood& nearby, const Constants& constants, int count,
                                QRandomGenerator& random);

} // namespace triptych::ultrapool
