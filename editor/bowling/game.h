#pragma once

#include "editor/shell/window/game.h"

namespace triptych::bowling {

Game game();

} // namespace triptych::bowling
