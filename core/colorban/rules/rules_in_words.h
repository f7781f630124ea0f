#pragma once

#include "core/colorban/rules/game.h"

namespace triptych::colorban {

/// Describes how a game is played, from its matrix, its limit and its herding alone. The text is in the user's
/// language, with one sentence to a line.
QString rulesInWords(const Game& game);

} // namespace triptych::colorban
