#pragma once

#include "editor/shell/window/game.h"

namespace triptych::colorban {

/// Returns what the shell knows of Colorban. Within this namespace, `Game` alone is a game's rules.
triptych::Game game();

} // namespace triptych::colorban
