#pragma once

#include "core/colorban/diagnosis/loss_reason.h"
#include "core/colorban/diagnosis/needless.h"

namespace triptych::colorban {

/// All that is worked out about one map: how hard it is and what it does not need, or why it cannot be won.
struct MapAnalysis {
    Rating rating;
    std::optional<LossReason> why;
    Needless needless;
};

/// Rates the map, and then looks for what is needless or for the reason of its loss. If the rating has not proved the
/// fewest changes, a further search of up to `proofPositions` tries to; that does not change the figure. If the
/// deadline cuts the rating short, the verdict may still be known.
MapAnalysis analyzeMap(const Board& board, const Game& game, const RatingOptions& options, std::size_t proofPositions);

/// Tells whether people speak of this map as Sokoban: in a game that plays as Sokoban, with one colour.
bool isSpokenOfAsSokoban(const Board& board, const Game& game);

} // namespace triptych::colorban
