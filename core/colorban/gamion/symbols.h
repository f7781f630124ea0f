#pragma once

#include "core/colorban/rules/cell.h"

namespace triptych::colorban {

/// How a row is written.
enum class RowStyle : quint8 {
    Plain,   ///< a Sokoban row
    Compact, ///< a Colorban row with one character to a cell
    Spaced,  ///< a Colorban row with spaces between its cells
};

/// The pieces that one symbol stands for, lowest layer first. None if the style's table does not have it.
QVarLengthArray<Breed, 2> piecesOfSymbol(QByteArrayView symbol, RowStyle style);

/// The usual way to write a cell that exists; empty if the style cannot. A black wall is `#` only if `walled`.
QByteArray spell(Cell cell, RowStyle style, bool walled);

} // namespace triptych::colorban
