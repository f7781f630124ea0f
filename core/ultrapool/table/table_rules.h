#pragma once

#include "core/grid/cells.h"

namespace triptych::ultrapool {

/// Returns the rules by which the drawing tools change a table's cells.
const CellRules& tableRules();

} // namespace triptych::ultrapool
