#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/selfplay/tally.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// The blocks that no ball touched in any game.
std::vector<int> untouchedBlocks(const Tally& tally);

/// Warnings for a table that is lopsided, or whose games do not end. Each is given only once the games so far make it
/// sure, so that none comes and goes while they are played.
Problems judgeTable(const Table& table, const Tally& tally);

} // namespace triptych::ultrapool
