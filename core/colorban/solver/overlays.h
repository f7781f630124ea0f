#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

/// Returns the cells that a piece of this breed can be on, but from which it can never get home, in reading order. The
/// breed need not be on the board. With more pieces than targets, a piece on such a cell need not lose the map.
std::vector<QPoint> deadCells(const Engine& position, Breed breed);

/// Returns the floor that no piece stands on, or leaps or jumps over, while the moves are played, in reading order.
/// Targets are left out, and so is what lies beyond the walls.
std::vector<QPoint> unusedFloor(const Engine& position, std::span<const Move> moves);

} // namespace triptych::colorban
