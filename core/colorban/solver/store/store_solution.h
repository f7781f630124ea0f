#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/solver/solver.h"

namespace triptych::colorban {

/// Adds a solution of the whole map as a playpath: `:::optpath` if it is proved shortest in moves, else `:::solpath`.
/// There are no edits if it has no moves, or if the map has a solution that is as good. No playpath is ever removed.
Edits storeSolution(const CollectionSnapshot& snapshot, int index, const Solution& solution);

} // namespace triptych::colorban
