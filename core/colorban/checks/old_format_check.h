#pragma once

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

/// Returns an error if the file is an early Colorban collection, which starts with `:::colorban` and has no `:::map`.
/// The original game reads its boards as plain rows, so their other problems would mislead. The fix rewrites the file
/// with Colorban maps.
std::optional<Problem> checkOldFormat(const Collection& collection);

} // namespace triptych::colorban
