#pragma once

#include "editor/shell/window/game.h"

namespace triptych::colorban {

/// What the shell gets. Within this namespace, `Game` alone is a game's rules.
triptych::Game game();

} // namespace triptych::colorban
