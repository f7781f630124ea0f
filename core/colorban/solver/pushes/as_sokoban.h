#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/pushes/sokoban_level.h"

namespace triptych::colorban::solver {

/// The position as a level, if it plays exactly as Sokoban does, whatever its game and colours are called.
std::optional<SokobanLevel> asSokoban(const Engine& engine);

} // namespace triptych::colorban::solver
