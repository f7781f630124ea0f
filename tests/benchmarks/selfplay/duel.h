#pragma once

#include "core/ultrapool/player/strength.h"
#include "core/ultrapool/selfplay/win_counts.h"
#include "tests/benchmarks/selfplay/yardstick_player.h"

namespace triptych::ultrapool {

/// Has the computer play the yardstick, twice for each of `pairs`, with the seats swapped. With more than two players
/// each side takes every other seat. Player 1 of the result is the computer, and player 2 is the yardstick.
WinCounts duel(const std::vector<SharedTableLayout>& tables, int pairs, const PlayerTraits& traits,
               YardstickPlayer yardstick);

} // namespace triptych::ultrapool
