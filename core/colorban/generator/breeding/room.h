#pragma once

#include "core/colorban/generator/breeding/piece_set.h"
#include "core/colorban/rules/board.h"

namespace triptych::colorban::generator {

/// The walls, grounds and targets of a level that is being bred. Its edge is black wall, and its floor hangs together.
using Room = Grid<Cell>;

/// Tells whether the cell has a target of either kind.
bool holdsTarget(Cell cell);

/// Returns the cells that are no black wall, in reading order.
std::vector<QPoint> floorOf(const Room& room);

/// Walls up the floor that is cut off from the targets. It returns false if the targets are cut off from each other.
bool wallUpPockets(Room& room);

/// Returns the room with the pieces somewhere on its floor, or nothing if they do not fit.
std::optional<Board> withPieces(const Room& room, const PieceSet& pieces);

/// Returns the cells in play that hang together with the first hero, or with no hero, the largest such area.
std::vector<QPoint> mainAreaOf(const Board& board);

/// Returns the main area of a board that an author drew as a room, with no targets yet.
Room roomOf(const Board& board);

/// Returns the smallest rectangle of the board that has its floor and a wall all round. The corners stay solid wall,
/// since the game draws floor on any cell outside the walls.
Board croppedToFloor(const Board& board);

} // namespace triptych::colorban::generator
