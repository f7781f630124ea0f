#pragma once

#include "core/colorban/sokoban/run_length.h"
#include "core/text/edit.h"

#include <QByteArrayList>
#include <optional>

namespace triptych::colorban {

/// What a line outside a Colorban map could be to a board.
enum class RowKind {
    Text,
    Row,
    Packed, ///< rows in run lengths
    Stray,  ///< shaped like a row, with a character that is no symbol: a row only beside another
    Floor,  ///< only `-` and `_`: a row only between two others
};

RowKind rowKindOf(QByteArrayView line);
/// The rows of a packed line.
tl::expected<QByteArrayList, RunFault> unpackRows(QByteArrayView line);
/// The line less the floor at both of its ends.
QByteArrayView withoutOuterFloor(QByteArrayView line);

/// Whether the line has a move's letter, and nothing but the symbols of a solution.
bool isMovesLine(QByteArrayView line);

/// A line `Key: value`, `Key=value` or `;Key value`.
struct KeyLine {
    QByteArray key; ///< in lower case
    Span value;     ///< within the line
    bool bySpace = false;
};
std::optional<KeyLine> readKeyLine(QByteArrayView line);

enum class CommentMark { None, Opening, End };
CommentMark commentMarkOf(QByteArrayView line);

} // namespace triptych::colorban
