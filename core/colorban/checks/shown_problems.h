#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/rules/words.h"

namespace triptych::colorban {

/// Returns a level's number, and its title if that is another, such as `3, “2”`. Many collections have numbers for
/// titles, so a number alone would be taken for the level that is called so.
QString numberAndTitle(const Collection& collection, int index);

/// Returns a file's problems as the window lists them. It lists those of all levels beside the one level that it shows,
/// so each message starts with its own level's number and title. A Sokoban author is spared those that matter only to
/// Colorban's player.
Problems asShownInWindow(Problems problems, const Collection& collection, Words words);

} // namespace triptych::colorban
