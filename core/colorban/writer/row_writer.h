#pragma once

#include "core/colorban/gamion/board_reader.h"

namespace triptych::colorban {

/// Gives, for a cell of a new board, the cell of the old board that it was, or a point off that board for a new cell.
using CellSource = std::function<QPoint(QPoint)>;

/// Writes the rows of `board` in the style and the spelling of `old`, which was read from `bytes`. With no `source`,
/// cells stay where they are, and a row that does not change keeps its bytes. Returns nothing if `plain` is set and
/// the original game could not read the board as plain rows.
std::optional<QByteArrayList> writeRows(const Board& board, bool plain, const WrittenBoard& old = {},
                                        QByteArrayView bytes = {}, const CellSource& source = {});
/// Writes plain rows as `writeRows` does, and also allows what only Sokoban programs read: a row with a single wall,
/// and a row of bare floor between two others. Returns nothing if the rows would not be read as one board.
std::optional<QByteArrayList> writeSokobanRows(const Board& board, const WrittenBoard& old = {},
                                               QByteArrayView bytes = {}, const CellSource& source = {});

/// Returns the board as text can hold it. Missing cells before one that exists become floor, each row gets at least
/// one cell, columns of missing cells go, and a board with no wall is not walled.
Board writable(Board board);

} // namespace triptych::colorban
