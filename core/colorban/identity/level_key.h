#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"

#include <QByteArray>

namespace triptych::colorban {

/// Returns bytes that are equal for two maps if they play the same: turned, mirrored, with other decoration outside the
/// walls, or with a hero elsewhere in the area that it can walk. Of the game, only the rules for the pieces on the
/// board count. The bytes are for comparing, not for storing.
QByteArray levelKey(const Board& board, const Game& game);

} // namespace triptych::colorban
