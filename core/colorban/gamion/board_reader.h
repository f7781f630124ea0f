#pragma once

#include "core/colorban/gamion/map.h"
#include "core/colorban/gamion/symbols.h"
#include "core/colorban/rules/board.h"

namespace triptych::colorban {

struct WrittenRow {
    RowStyle style = RowStyle::Plain;
    Line line;
    /// Where each cell is written. In a packed row each has its whole line.
    std::vector<Span> cells;
    bool packed = false;
};

/// A map's own rows, as a board and as text. Spans count from the map's start.
struct WrittenBoard {
    Board board; ///< empty if it is beyond a limit
    std::vector<WrittenRow> rows;
    Problems problems;
    bool tooLarge = false;

    /// Where a cell is written; `elsewhere` if it is not.
    Span spanOf(QPoint cell, Span elsewhere) const;
};

WrittenBoard readBoard(const Map& map);
/// Reads lines as the rows of one board.
WrittenBoard readRows(QByteArrayView bytes, std::span<const Line> lines, bool plain);

} // namespace triptych::colorban
