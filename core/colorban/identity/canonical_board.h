#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

/// A board without what no hero can affect, walled in, and turned to one of its eight orientations. Boards that differ
/// only in decoration and orientation give equal ones, so whatever is worked out on it holds for them all.
struct CanonicalBoard {
    Board board;
    /// This is the same with the heroes moved to the first cells that they can walk to.
    Board withHeroesFirst;
    /// This is true if the pieces that were left out keep the map from being won, or win it by themselves. `board` then
    /// does not play as the original does.
    bool outsideDecides = false;

    /// The original's cell at the top left corner of `board`, and its steps for one to the right and one down.
    QPoint origin;
    QPoint across{1, 0};
    QPoint down{0, 1};

    /// Returns where a cell of `board` is on the original.
    QPoint originalPoint(QPoint point) const { return origin + point.x() * across + point.y() * down; }
    /// Returns where a cell of the original is on `board`.
    QPoint canonicalPoint(QPoint point) const;
    /// These two turn moves on one of the boards into the same moves on the other. They stop at a hero that it lacks.
    std::vector<Move> originalMoves(const Board& original, std::span<const Move> moves) const;
    std::vector<Move> canonicalMoves(const Board& original, std::span<const Move> moves) const;
};

/// Returns the board's canonical form. It is not turned in a game whose rules depend on the direction, which takes both
/// herding and chains.
CanonicalBoard canonicalBoard(const Board& board, const Game& game);

} // namespace triptych::colorban
