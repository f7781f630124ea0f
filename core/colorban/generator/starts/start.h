#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/move.h"

namespace triptych::colorban {

/// A board that can be won, with the proof.
struct Start {
    Board board;
    /// The rules engine has replayed these moves to a win. Their heroes are numbered as in `moversOf(board)`.
    std::vector<Move> solution;
    Counts counts;

    /// Returns the solution's runs of interactions with one piece.
    int runs() const { return counts.interactions == 0 ? 0 : counts.changes + 1; }
};

} // namespace triptych::colorban
