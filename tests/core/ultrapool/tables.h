#pragma once

#include "core/ultrapool/table/table_edits.h"
#include "core/ultrapool/table/table_rules.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// Rows are parted by |.
inline Cells cellsOf(QString rows) {
    return *tableRules().fromText(rows.replace('|', '\n'));
}

inline SharedTableLayout layoutOf(const QString& rows) {
    return std::make_shared<TableLayout>(cellsOf(rows));
}

inline SharedTable tableOf(const QString& rows) {
    return parseTable(Text(writeTable(cellsOf(rows), 16)));
}

/// From 1 × 1 to 14 × 14, mostly empty, with a ball in its first cell.
inline Cells randomCells(QRandomGenerator& random, const QByteArray& symbols) {
    Cells cells({random.bounded(1, 15), random.bounded(1, 15)}, kEmpty);
    forEachPoint(cells.bounds(), [&](QPoint cell) {
        if (random.bounded(3) == 0)
            cells[cell] = static_cast<uchar>(symbols[random.bounded(symbols.size())]);
    });
    cells[{0, 0}] = '1';
    return cells;
}

} // namespace triptych::ultrapool
