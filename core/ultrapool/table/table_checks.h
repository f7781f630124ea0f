#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// The format's faults, and what would make a poor game. `configPlayers` is how many the config beside it has.
Problems checkTable(const SharedTable& table, std::optional<int> configPlayers = std::nullopt);

} // namespace triptych::ultrapool
