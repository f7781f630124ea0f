#pragma once

#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// Finds the title, the counts, the borders and the rows in `table.bytes`, and notes in `table` where they stand.
void readDrawing(Table& table);

} // namespace triptych::ultrapool
