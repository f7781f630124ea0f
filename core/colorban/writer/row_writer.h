#pragma once

#include "core/colorban/gamion/board_reader.h"

namespace triptych::colorban {

/// For each cell of a new board, the cell of the old one that it was; any point off the old board for a new cell.
using CellSource = std::function<QPoint(QPoint)>;

/// The rows of `board`, in the style and the spelling of `old`, which was read from `bytes`. With no `source`, cells
/// stay where they are, and a row that does not change keeps its bytes. Gives nothing where `plain` is asked for and
/// the game could not read the board as plain rows.
std::optional<QByteArrayList> writeRows(const Board& board, bool plain, const WrittenBoard& old = {},
                                        QByteArrayView bytes = {}, const CellSource& source = {});

/// The board as text can hold it: no missing cell before one that exists, no row without a cell, no column of missing
/// cells alone, and not walled without a wall.
Board writable(Board board);

} // namespace triptych::colorban
