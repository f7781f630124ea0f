#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/suggestions/suggestions.h"

namespace triptych::colorban {

/// A suggestion for one map of a collection.
struct SuggestedMap {
    int map = 0;
    Suggestion suggestion;
};

/// Returns a request for that map, with its board, its game and its best stored solution. It must have no fault.
SuggestRequest suggestRequestFor(const CollectionSnapshot& snapshot, int map);

/// Returns a collection of the variants, each with its solution and with its map's game and credits. It holds all that
/// the games need to be played elsewhere, in the original player too. Sokoban levels make a plain Sokoban file.
Result<Text> suggestionsText(const CollectionSnapshot& source, std::span<const SuggestedMap> variants);

} // namespace triptych::colorban
