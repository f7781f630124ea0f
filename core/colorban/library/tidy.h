#pragma once

#include "core/colorban/levels/collection_snapshot.h"

#include <stop_token>

namespace triptych::colorban {

/// The edits that tidy some maps, and what they come to.
struct Tidying {
    Edits edits;
    int maps = 0;  ///< how many have changed
    int walls = 0; ///< how many black walls have gone
};

/// Removes the outer walls of those maps that touch no cell of the game, not even at a corner, and crops the boards.
/// A map stays as it is if it has no hero, borrows or lends its board, has a picture under its whole board, or would
/// play differently afterwards. So whatever won before still wins. The answer is of no use after a stop.
Result<Tidying> tidyMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                         const std::stop_token& stop = {});

} // namespace triptych::colorban
