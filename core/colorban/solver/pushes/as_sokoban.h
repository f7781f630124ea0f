#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/pushes/sokoban_level.h"

namespace triptych::colorban::solver {

/// Returns the position as a Sokoban level if it plays exactly as Sokoban does, whatever its game and colours are
/// called, has as many boxes as targets and no target for the hero, and is not too large for the push searches.
std::optional<SokobanLevel> asSokoban(const Engine& engine);

/// Does as asSokoban(), but numbers the cells in rows, and allows spare boxes, spare targets and targets for the hero.
std::optional<SokobanLevel> asSokobanInRows(const Engine& engine);

} // namespace triptych::colorban::solver
