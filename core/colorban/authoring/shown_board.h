#pragma once

#include "core/colorban/rules/board.h"
#include "core/grid/cells.h"

namespace triptych::colorban {

/// A board as the views show it, which during a drag is not the one in the text.
struct ShownBoard {
    Board board;
    Grid<quint8> inPlay;

    static ShownBoard of(Board board);
    /// Gives the board that would come of writing these cells in place of those of `stored`.
    static ShownBoard ofDrag(const Board& stored, const Cells& cells);

    /// Gives the cells that may look different from those of `other`, or a null rectangle if any may.
    QRect areaThatDiffers(const ShownBoard& other) const;
};

} // namespace triptych::colorban
