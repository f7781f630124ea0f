#pragma once

#include "core/colorban/rules/play.h"

namespace triptych::colorban {

/// The way that one box takes.
struct BoxRoute {
    std::vector<QPoint> cells; ///< From its start to its end, with at least one step.
    /// Its place, from 1, among the boxes that come to rest on a goal. It is 0 if the box ends elsewhere.
    int order = 0;
};

/// What a line of moves does to a level, in the form in which it is drawn.
struct SolutionTrace {
    /// The boxes that move, in the order of their last move. So a goal that a box only passes over is not yet filled.
    std::vector<BoxRoute> routes;
    std::vector<QPoint> unmovedBoxes;
    /// How often a hero or a box enters each cell. A piece's first cell counts once, if the piece ever moves.
    Grid<int> visits;
    int mostVisits = 0;
};

/// Traces the moves on the board, as far as they are allowed. A box outside the walls is an ornament, and is left out.
SolutionTrace traceOf(const Board& board, const Game& game, std::span<const Move> moves);

} // namespace triptych::colorban
