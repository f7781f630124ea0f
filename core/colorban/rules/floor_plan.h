#pragma once

#include "core/colorban/rules/board.h"

namespace triptych::colorban {

/// What a cell of a Sokoban level is to the eye.
enum class Plot : quint8 { Outside, Floor, Wall };

/// Tells the level's floor from what lies outside it. Floor is the player's room, and any closed room with a piece in
/// it; while there is no player, any closed room. A hollow in the walls is outside, and so is an ornament's cell.
/// Where the player's room has a gap, its floor goes no further than the walls on either side of it do.
Grid<Plot> floorPlanOf(const Grid<Cell>& cells);

} // namespace triptych::colorban
