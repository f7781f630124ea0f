#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/rules/words.h"

namespace triptych::colorban {

/// Returns a file's problems as the window lists them. It lists those of all levels beside the one level that it shows,
/// so each message starts with its own level's number and title. A Sokoban author is spared those that matter only to
/// Colorban's player.
Problems asShownInWindow(Problems problems, const Collection& collection, Words words);

} // namespace triptych::colorban
