#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/gamion/symbols.h"
#include "core/colorban/rules/board.h"

namespace triptych::colorban {

/// How one row of a board stands in the text.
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

    /// Returns where a cell is written, or `elsewhere` if it is not.
    Span spanOf(QPoint cell, Span elsewhere) const;
};

/// Reads the map's own rows, with those cells in play that the original game plays.
WrittenBoard readBoard(const Map& map);
/// Reads the map's own rows as they are played in this file: as in Sokoban programs, if it has only plain maps.
WrittenBoard readBoard(const Collection& collection, int index);
/// Reads those lines of `bytes` as the rows of one board, in the plain table of symbols or in Colorban's.
WrittenBoard readRows(QByteArrayView bytes, std::span<const Line> lines, bool plain);

} // namespace triptych::colorban
