#pragma once

#include "core/text/result.h"

#include <QByteArray>

namespace triptych::colorban {

/// Returns a pasted text as UTF-8. It fails if a text file could not hold so much.
Result<QByteArray> pastedBytes(const QString& text);

/// Undoes what mail programs and forums do to a text: it removes the `>` marks that quote its lines, and turns no-break
/// spaces in rows into spaces. The lines of one quotation keep their indents relative to each other.
QByteArray unquoted(const QByteArray& text);

/// Finds the moves in a pasted text, which may be quoted, and may hold a heading, a board and notes. They are those
/// under the first "Solution" heading or playpath directive, else the first lines of moves. A text that has no such
/// lines, or that starts with moves, is returned whole, so that the reader of moves can say where it stops.
QByteArray movesIn(const QByteArray& text);

} // namespace triptych::colorban
