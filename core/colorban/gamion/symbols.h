#pragma once

#include "core/colorban/rules/cell.h"

namespace triptych::colorban {

/// How a row is written.
enum class RowStyle : quint8 {
    Plain,   ///< a Sokoban row
    Compact, ///< a Colorban row with one character to a cell
    Spaced,  ///< a Colorban row with spaces between its cells
};

/// Returns the pieces that one symbol stands for, lowest layer first, or none if the style's table lacks the symbol.
QVarLengthArray<Breed, 2> piecesOfSymbol(QByteArrayView symbol, RowStyle style);

/// Returns the usual way to write a cell that exists, or nothing if the style cannot hold it. A black wall is written
/// as `#` only if `walled` is set.
QByteArray spell(Cell cell, RowStyle style, bool walled);

} // namespace triptych::colorban
