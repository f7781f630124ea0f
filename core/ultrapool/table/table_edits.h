#pragma once

#include "core/text/result.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// Returns the text of a whole file that holds these cells.
QByteArray writeTable(const Cells& cells, int resolution);
/// Returns a plain table that plays at once.
Text starterTable();

/// Changes the cells that differ, and nothing else. `cells` is as large as the table.
Edits setCells(const Table& table, const Cells& cells);
/// Makes the drawing `cells`, of any size, and corrects the counts. Its first row takes the place of the old row
/// `firstRow`, which may be negative. Refused while a row is too long, as what it has too much would be lost.
Result<Edits> redraw(const Table& table, const Cells& cells, int firstRow = 0);

/// Gives each ball of one player to the other, and the other way round.
Edits swapPlayers(const Table& table, int one, int other);

/// Makes the first line say these numbers, changing only those that differ.
Edits setHeader(const Table& table, QSize size, int resolution);

} // namespace triptych::ultrapool
