#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/pushes/sokoban_level.h"

namespace triptych::colorban::solver {

/// Returns the position as a Sokoban level if it plays exactly as Sokoban does, whatever its game and colours are
/// called, and is not too large for the push searches.
std::optional<SokobanLevel> asSokoban(const Engine& engine);

} // namespace triptych::colorban::solver
