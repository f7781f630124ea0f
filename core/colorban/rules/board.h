#pragma once

#include "core/colorban/rules/cell.h"
#include "core/grid/grid.h"

namespace triptych::colorban {

/// The cells of one map, and what decides which of them are in play.
struct Board {
    /// The grid is as wide as the longest row. Shorter rows end in missing cells.
    Grid<Cell> cells;
    /// Whether the text has a `#`. Then only what lies between a row's first and last black wall is in play.
    bool walled = true;
    /// Whether all that a hero can reach is in play as well, as in Sokoban programs. See `playedAsInSokoban`.
    bool reachIsInPlay = false;

    bool operator==(const Board&) const = default;
};

/// A hero or a box, and where it stands.
struct Mover {
    Breed breed;
    QPoint place;
    bool operator==(const Mover&) const = default;
};

/// Returns a grid with 1 for each cell in play, and 0 for the others.
Grid<quint8> cellsInPlay(const Board& board);
/// Returns a grid with 1 for each cell that a hero could walk to if only black walls were in his way.
Grid<quint8> cellsInReach(const Grid<Cell>& cells);
/// Returns the board with all cells in play that a hero can reach. A board on which they already are stays equal.
Board playedAsInSokoban(Board board);
/// Returns the heroes and boxes in reading order. A mover is known everywhere by its index in this list.
std::vector<Mover> moversOf(const Board& board);
/// Returns the number of cells in row `y`, up to the last one that exists.
int rowLength(const Grid<Cell>& cells, int y);

/// Converts cells to the 32-bit codes that the grid editor holds.
Grid<quint32> packed(const Grid<Cell>& cells);
/// Converts the grid editor's codes back to cells.
Grid<Cell> unpacked(const Grid<quint32>& bits);

} // namespace triptych::colorban
