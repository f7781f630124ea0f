#pragma once

#include "core/colorban/generator/breeding/budget.h"
#include "core/colorban/generator/generated_level.h"
#include "core/colorban/rules/game.h"

namespace triptych::colorban::generator {

/// Rates the start as it is. It returns nothing after a cancel.
std::optional<GeneratedLevel> rated(Start start, const Game& game, Budget& budget);

/// Rates a start that was bred, crops it, and checks it with searches that run forward. It returns nothing if a box is
/// needless, or if a plainer game can win it. With `trimsFloor` it walls up needless floor.
std::optional<GeneratedLevel> finished(Start start, const Game& game, const std::vector<Game>& plainerGames,
                                       bool trimsFloor, Budget& budget);

} // namespace triptych::colorban::generator
