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

/// Boxes are pushed in play, and pulled when a level is designed backward.
enum class BoxMove { Push, Pull };

/// The hero's walk to a box, and the one move that then shifts it.
struct BoxLeg {
    Moves walk;
    Move shift;
};

/// Returns the legs by which the hero brings one box to a cell, as pushRoute() does, or nothing if none were found.
std::optional<std::vector<BoxLeg>> boxRoute(Engine position, int hero, int box, QPoint to, BoxMove how);
/// Returns the cells for which boxRoute() finds a way, other than the box's own.
std::vector<QPoint> boxReach(Engine position, int hero, int box, BoxMove how);

/// Moves the hero, and with `pulling` the box behind him, to a position from which the opposite move leads back to this
/// one. It returns false, and changes nothing, if the rules have no such position.
bool moveBackward(Engine& position, Move move, bool pulling);

} // namespace triptych::colorban
