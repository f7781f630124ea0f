#pragma once

#include "core/colorban/rules/play.h"
#include "core/colorban/rules/words.h"

namespace triptych::colorban {

/// The four figures by which Sokoban players compare solutions, counted as their programs count them.
struct SolutionFigures {
    int moves = 0;
    int pushes = 0;
    int boxLines = 0;   ///< runs of pushes of one box in one direction, with no other move between them
    int boxChanges = 0; ///< how often another box is taken up; the first box counts too

    /// These two rank solutions as score tables do: by the one figure, and where that is equal by the other.
    bool hasFewerMovesThan(const SolutionFigures& other) const {
        return std::pair(moves, pushes) < std::pair(other.moves, other.pushes);
    }
    bool hasFewerPushesThan(const SolutionFigures& other) const {
        return std::pair(pushes, moves) < std::pair(other.pushes, other.moves);
    }
    bool operator==(const SolutionFigures&) const = default;
};

/// Counts the figures of the moves so far. In another game than Sokoban, each interaction counts as a push.
SolutionFigures figuresOf(const Play& play);
/// Counts the figures of those moves from the board's start, up to the first that is refused.
SolutionFigures figuresOf(const Board& board, const Game& game, std::span<const Move> moves);

/// Returns "33 moves · 8 pushes · 6 box lines · 3 box changes", translated.
QString figuresText(const SolutionFigures& figures);
/// Returns "33/8/6/3", for where there is little room.
QString shortFiguresText(const SolutionFigures& figures);
/// Returns the headings of the four figures in a table.
QStringList figureHeadings(Words words);

} // namespace triptych::colorban
