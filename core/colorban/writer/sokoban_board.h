#pragma once

#include "core/colorban/rules/board.h"

namespace triptych::colorban {

// A Sokoban file cannot hold every board of Sokoban pieces: a row is read as one only if it starts and ends with a wall
// or a box on a target, and a row of bare floor only if it lies between two others. These functions adjust a board, so
// that such a file needs no Colorban map.

/// Returns whether each cell has a symbol in plain rows.
bool hasOnlyPlainCells(const Grid<Cell>& cells);

/// A board that plain rows can hold, and how it differs from the one that was asked for.
struct SokobanBoard {
    Board board;
    QPoint shift; ///< what was added to the column and the row of each cell
    int addedWalls = 0;
};

/// Adds a wall at each end of a row that needs one, and drops rows of bare floor at the top and at the bottom. A wall
/// goes right beyond the row's outermost piece, or beyond its outermost cell that is 1 in `keepOpen`, and the board
/// grows if it must. A board with no piece at all becomes an empty room.
SokobanBoard withReadableRows(const Grid<Cell>& cells, const Grid<quint8>& keepOpen = {});

/// Continues the side walls of the rows `oldRows` through the new rows above and below them, and closes the outermost
/// new rows. Returns the number of walls that it has added.
int wallNewRows(Grid<Cell>& cells, QRect oldRows);

} // namespace triptych::colorban
