#pragma once

#include "editor/shell/window/game.h"

namespace triptych::bowling {

/// Returns all that the window needs to know of almostBowling.
Game game();

} // namespace triptych::bowling
