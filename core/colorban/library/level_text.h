#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// The forms in which one level is passed on as text.
enum class LevelTextForm {
    Bare,         ///< the board, its title and its author
    WithSolution, ///< the same, and a solution
    RunLength,    ///< the board on one line, such as `5#|#@$.#|5#`
};

/// Returns one level as text for a mail or a forum, which Sokoban programs can paste. The solution is the stored
/// playpath with the index `playpath` if that wins, and else the one with the fewest moves. It fails if there is none,
/// or if the form cannot hold the level.
Result<QString> levelText(const CollectionSnapshot& snapshot, int index, LevelTextForm form, int playpath = -1);

} // namespace triptych::colorban
