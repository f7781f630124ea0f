#pragma once

#include "core/colorban/difficulty/graph/position_space.h"
#include "core/colorban/rules/engine.h"

namespace triptych::colorban::difficulty {

/// Returns a fast space for a map that plays as Sokoban and fits in a bit board. For any other it returns null.
std::unique_ptr<PositionSpace> makeSokobanSpace(const Engine& start);

} // namespace triptych::colorban::difficulty
