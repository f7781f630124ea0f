#pragma once

#include "core/colorban/rules/board.h"
#include "core/grid/transform.h"

namespace triptych::colorban {

struct TurnedBoard {
    Board board;
    QPoint shift; ///< where the turned cells begin, if a column of walls had to go before them
    int addedWalls = 0;
};

/// The board flipped or turned, with the same cells in play. Being in play goes by rows, so that can take new walls.
TurnedBoard turnedBoard(const Board& board, Transform transform);

} // namespace triptych::colorban
