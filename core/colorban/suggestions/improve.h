#pragma once

#include "core/colorban/suggestions/suggestions.h"

namespace triptych::colorban {

/// Climbs from the author's level by one change after another, and returns the best variants that it has met. It goes
/// down for `Want::Easier`, else up, and for `Want::Start` it moves only boxes and heroes. It ends at a limit, at a
/// cancel, or when no variant is left to try; so with no limit it may never end by itself.
Suggestions keepImproving(const SuggestRequest& request, const std::stop_token& cancel = {},
                          const SuggestionsReport& report = {});

} // namespace triptych::colorban
