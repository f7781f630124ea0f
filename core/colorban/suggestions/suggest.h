#pragma once

#include "core/colorban/suggestions/suggestions.h"

namespace triptych::colorban {

/// Finds the variants of a level that best serve the want, in any game. Each has one change: the walls are tried first,
/// and then the moves of one piece, from the shortest. At a limit or a cancel it returns the best so far.
///
/// For `Want::Start` it finds the hardest starts instead. The author's own is among them only if it is the hardest.
Suggestions suggest(const SuggestRequest& request, const std::stop_token& cancel = {},
                    const SuggestionsReport& report = {});

} // namespace triptych::colorban
