#pragma once

#include "core/colorban/authoring/collection_edits.h"

namespace triptych::colorban {

/// Puts all maps into a new order, with their notes. `order` has the old index of each map as it is to be.
Result<Rearrangement> reorderMaps(const CollectionSnapshot& snapshot, const std::vector<int>& order);

} // namespace triptych::colorban
