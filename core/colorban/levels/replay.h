#pragma once

#include "core/colorban/gamion/map.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/rules/words.h"

namespace triptych::colorban {

struct Replay {
    Play play;                ///< at the last good move
    QString stoppage;         ///< why it went no further; empty if all the moves were made
    bool isPastLimit = false; ///< True if it stopped because its run lengths are past a limit.

    bool isComplete() const { return stoppage.isEmpty(); }
};

/// See `readMoves` for `sokobanForms`. The stoppage is told in `words`.
Replay replay(const Board& board, const Game& game, QByteArrayView moves, bool sokobanForms, Words words = {});

} // namespace triptych::colorban
