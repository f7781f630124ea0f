#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"
#include <span>

namespace triptych::colorban::solver {

/// Returns the moves that make these pushes from the start, with the shortest walks between them, and
/// then the walk to the hero's target if it has one.
std::vector<CellMove> movesFor(const SokobanLevel& level, std::span<const BoxStep> pushes);

} // namespace triptych::colorban::solver
