#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/rules/board.h"
#include "core/grid/transform.h"

namespace triptych::colorban {

struct BoardChange {
    Edits edits;
    int addedWalls = 0;          ///< to keep the same cells in play; tell the user
    bool becameColorban = false; ///< the map was plain, and could not stay so
};

// Each of these fails on a board that is borrowed, or that is or would be beyond the limits.

/// Writes the cells that differ. A missing cell before one that exists becomes floor.
Result<BoardChange> setBoard(const Collection& collection, int index, const Board& board);
/// The same, with the board walled if it was, or if it had no black wall and now has one.
Result<BoardChange> setCells(const Collection& collection, int index, const Grid<Cell>& cells);

// These two carry the playpaths and the images of single cells along.

/// Crops or resizes to `frame`, which may reach beyond the board. New cells are floor.
Result<BoardChange> reframeBoard(const Collection& collection, int index, QRect frame);
Result<BoardChange> transformBoard(const Collection& collection, int index, Transform transform);

/// Gives a map that borrows its board that board as its own.
Edits replaceReference(const Collection& collection, int index, const Board& board);

/// The least rectangle that holds all but bare floor.
QRect usedArea(const Grid<Cell>& cells);

/// Rows for the clipboard: plain if they can be, else Colorban rows.
QString fragmentText(const Grid<Cell>& cells);
/// The first board of any text, or bare rows of either kind. Nothing if the text is no board.
std::optional<Grid<Cell>> readFragment(const QString& text);

} // namespace triptych::colorban
