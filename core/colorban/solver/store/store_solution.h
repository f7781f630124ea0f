#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/solver/solver.h"

namespace triptych::colorban {

/// Adds a solution of the whole map as a playpath with the title "Solution", in the form that `setPlaypath` chooses.
/// There are no edits if it has no moves, or if the map has a solution that is as good. No playpath is ever removed.
/// The edits for different maps of one snapshot never overlap, so gather them and apply them at once.
Edits storeSolution(const CollectionSnapshot& snapshot, int index, const Solution& solution);

} // namespace triptych::colorban
