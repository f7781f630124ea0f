#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/pushes/maze.h"

namespace triptych::colorban::solver {

/// The position as a maze, if it plays exactly as Sokoban does, whatever its game and colours are called.
std::optional<Maze> mazeOf(const Engine& engine);

} // namespace triptych::colorban::solver
