#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/rules/board.h"
#include "core/grid/transform.h"

namespace triptych::colorban {

/// The edits that change a board, and what they do beyond what was asked. The user should be told of that.
struct BoardChange {
    Edits edits;
    int addedWalls = 0;          ///< walls that were added to keep the same cells in play
    int wallsForRows = 0;        ///< walls that were added because a Sokoban file's rows start and end with one
    bool becameColorban = false; ///< the map was plain, and could not stay so
};

// The next four functions fail on a board that is borrowed, or that is or would be beyond the limits. In a file with
// only plain maps, a board of plain symbols always stays plain: see sokoban_board.h for what that can take.

/// Rewrites the cells of the map that differ from `board`. A missing cell before one that exists becomes floor.
Result<BoardChange> setBoard(const Collection& collection, int index, const Board& board);
/// Does the same for bare cells. The board is walled if it was, or if it gets its first black wall.
Result<BoardChange> setCells(const Collection& collection, int index, const Grid<Cell>& cells);
/// Crops or resizes the board to `frame`, which may reach beyond it. New cells are floor. The playpaths and the images
/// of single cells move along.
Result<BoardChange> reframeBoard(const Collection& collection, int index, QRect frame);
/// Flips or turns the board, with its playpaths and the images of single cells.
Result<BoardChange> transformBoard(const Collection& collection, int index, Transform transform);

/// Removes the reference from a map that borrows its board, and writes `board` as the map's own.
Edits replaceReference(const Collection& collection, int index, const Board& board);

/// Returns the smallest rectangle that holds every cell that is not bare floor.
QRect usedArea(const Grid<Cell>& cells);

/// Writes cells for the clipboard: as plain rows if they can be, else as a Colorban map.
QString fragmentText(const Grid<Cell>& cells);
/// Reads the first board of any text, or bare rows of either kind, also where a mail quotes them. Returns nothing if
/// the text holds no board.
std::optional<Grid<Cell>> readFragment(const QString& text);

} // namespace triptych::colorban
