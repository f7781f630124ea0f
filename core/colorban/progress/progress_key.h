#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"

#include <QByteArray>

namespace triptych::colorban {

/// Returns the key that a level's progress is stored under, or no bytes for an empty board. It is the same for two
/// levels on which the same moves do the same: titles, margins, what lies outside the walls and rules for absent pieces
/// do not count. Stored progress depends on it, so it must never change.
QByteArray progressKey(const Board& board, const Game& game);

} // namespace triptych::colorban
