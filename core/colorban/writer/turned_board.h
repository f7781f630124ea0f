#pragma once

#include "core/colorban/rules/board.h"
#include "core/grid/transform.h"

namespace triptych::colorban {

/// A board after a flip or a turn.
struct TurnedBoard {
    Board board;
    QPoint shift; ///< where the turned cells begin, if a column of walls had to go before them
    int addedWalls = 0;
};

/// Flips or turns the board, and keeps the same cells in play. The game decides that row by row, so this can add walls.
TurnedBoard turnedBoard(const Board& board, Transform transform);
/// Flips or turns the cells, and adds no wall. Rows end with their last piece, unless they ended in floor before.
Grid<Cell> turnedCells(const Grid<Cell>& cells, Transform transform);

} // namespace triptych::colorban
