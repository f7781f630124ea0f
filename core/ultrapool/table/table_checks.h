#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// Returns the faults of the file's format, and whatever would make a poor game. `configPlayers` is the number of
/// players in the config beside the table, if there is one.
Problems checkTable(const SharedTable& table, std::optional<int> configPlayers = std::nullopt);

} // namespace triptych::ultrapool
