#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/rules/words.h"

namespace triptych::colorban {

/// Returns whether this is a plain Sokoban file: it has nothing of Colorban's in it, is played by Sokoban's rules, and
/// lies in none of the game's albums. This looks at every map, so ask once for a file and not once for each map.
bool isSokobanFile(const CollectionSnapshot& snapshot);

/// Returns the words that the file is spoken of in.
inline Words wordsOf(const CollectionSnapshot& snapshot) {
    return {isSokobanFile(snapshot)};
}

} // namespace triptych::colorban
