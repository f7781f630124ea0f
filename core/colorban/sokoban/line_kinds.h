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
    Packed, ///< one or more rows, written with run lengths
    Stray,  ///< shaped like a row, with a character that is no symbol; it is a row only beside another row
    Floor,  ///< only `-` and `_`; it is a row only between two other rows
};

/// Returns what the line looks like by itself. Whether it is a row can depend on the lines round it.
RowKind rowKindOf(QByteArrayView line);
/// Returns whether the line has no piece but `*`. Such lines are rulers between levels, unless they touch other rows.
bool isLineOfStars(QByteArrayView line);
/// Expands the run lengths of a line, and splits it into rows at each `|`.
tl::expected<QByteArrayList, RunFault> unpackRows(QByteArrayView line);
/// Returns the line without the floor at its start and at its end.
QByteArrayView withoutOuterFloor(QByteArrayView line);

/// Returns whether the line has a move's letter, and nothing but the symbols of a solution.
bool isMovesLine(QByteArrayView line);

/// A line `Key: value`, `Key=value` or `;Key value`.
struct KeyLine {
    QByteArray key;       ///< in lower case
    Span value;           ///< within the line
    bool bySpace = false; ///< only a space stands between the key and the value
};
/// Splits a line into its key and its value. Returns nothing if it has none of the three forms.
std::optional<KeyLine> readKeyLine(QByteArrayView line);
/// Returns where the moves stand in a line `Solution: MOVES`, or nothing for any other line.
std::optional<Span> movesOfSolutionLine(QByteArrayView line);

enum class CommentMark { None, Opening, End };
/// Returns whether the line starts with `Comment:`, with `Comment-End:`, or with neither.
CommentMark commentMarkOf(QByteArrayView line);

} // namespace triptych::colorban
