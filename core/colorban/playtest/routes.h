#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

using Moves = std::vector<Move>;

/// Returns a shortest walk of the hero to that cell that moves no other piece, or nothing if there is none.
std::optional<Moves> walkRoute(Engine position, int hero, QPoint to);

/// Returns whether pushing is the only way in which movers act on each other in this game.
bool onlyPushes(const Game& game);

/// Returns moves by which the hero pushes one box to a cell in few pushes, and touches no other, or nothing if none
/// were found. Boxes that follow it by herding may come along.
std::optional<Moves> pushRoute(Engine position, int hero, int box, QPoint to);

} // namespace triptych::colorban
