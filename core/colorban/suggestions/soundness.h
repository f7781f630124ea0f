#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"

namespace triptych::colorban {

/// Tells whether a board of the original's size is still a proper level: it is not won at the start, its walls have no
/// gap that the original's lack, and no cell has come into play or left it, other than by gaining or losing a wall.
bool isSoundVariant(const Board& variant, const Board& original, const Game& game);

} // namespace triptych::colorban
