#pragma once

#include "editor/shell/window/game.h"

namespace triptych {

/// Returns the games that the top CMakeLists.txt lists.
Games allGames();

} // namespace triptych
