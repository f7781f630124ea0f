#pragma once

#include "core/ultrapool/table/table_edits.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// Gives a table of 256 × 256 cells, with an object in one cell of ten and a ball in one of five hundred.
inline Cells largeTable() {
    QRandomGenerator random(1);
    Cells cells({256, 256}, kEmpty);
    forEachPoint(cells.bounds(), [&](QPoint cell) {
        if (const int draw = random.bounded(500); draw <= 50)
            cells[cell] = draw == 0 ? ballCode(random.bounded(1, 3)) : codeOf(kKinds[draw % kKinds.size()]);
    });
    return cells;
}

} // namespace triptych::ultrapool
