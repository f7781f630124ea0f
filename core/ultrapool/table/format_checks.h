#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// Returns the places where the file departs from the game's format.
Problems checkFormat(const SharedTable& table);

} // namespace triptych::ultrapool
