#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// Returns an error if the file is an early Colorban collection, which starts with `:::colorban` and has no `:::map`.
/// The original game reads its boards as plain rows, so their other problems would mislead. The fix rewrites the file
/// with Colorban maps, and names their game.
std::optional<Problem> checkOldFormat(const CollectionSnapshot& snapshot);

} // namespace triptych::colorban
