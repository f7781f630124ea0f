#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/rules/play.h"

namespace triptych::colorban {

/// Returns one step that gives a map another start, by the edits `ofBoard`. The map's solutions that then no longer win
/// are removed, and `solution`, a game on the new board, is added if it is won and the map lacks it.
Result<Edits> newStart(const CollectionSnapshot& snapshot, int index, const Result<Edits>& ofBoard,
                       const std::optional<Play>& solution);

} // namespace triptych::colorban
