#pragma once

#include "core/colorban/rules/cell.h"
#include "core/grid/grid.h"

namespace triptych::colorban {

struct Board {
    /// As wide as the longest row. Shorter rows end in missing cells.
    Grid<Cell> cells;
    /// Whether the text has a `#`. Then only what lies between a row's first and last black wall is in play.
    bool walled = true;

    bool operator==(const Board&) const = default;
};

struct Mover {
    Breed breed;
    QPoint place;
    bool operator==(const Mover&) const = default;
};

/// 1 for each cell in play, else 0.
Grid<quint8> cellsInPlay(const Board& board);
/// The heroes and boxes in reading order. A mover is known everywhere by its index in this list.
std::vector<Mover> moversOf(const Board& board);
/// Up to the last cell that exists.
int rowLength(const Grid<Cell>& cells, int y);

/// The cells as the grid editor holds them, and back.
Grid<quint32> packed(const Grid<Cell>& cells);
Grid<Cell> unpacked(const Grid<quint32>& bits);

} // namespace triptych::colorban
