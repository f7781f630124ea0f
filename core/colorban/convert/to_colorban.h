#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// Returns a Sokoban collection as a gamion of Colorban maps, with the same levels, notes and solutions.
Result<Text> convertedToColorban(const CollectionSnapshot& snapshot);

} // namespace triptych::colorban
