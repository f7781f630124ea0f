#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

using Moves = std::vector<Move>;

/// A shortest walk that disturbs nothing. Nothing if there is none.
std::optional<Moves> walkRoute(Engine position, int hero, QPoint to);

/// Whether movers only ever push each other.
bool onlyPushes(const Game& game);

/// Moves by which the hero pushes one box to a cell in few pushes, and touches no other. Boxes that follow it by
/// herding may come along.
std::optional<Moves> pushRoute(Engine position, int hero, int box, QPoint to);

} // namespace triptych::colorban
