#pragma once

#include "core/colorban/generator/starts/start.h"
#include "core/colorban/rules/game.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace triptych::colorban {

class Engine;

struct StartOptions {
    int count = 1;
    /// The search ends after this many positions. A million take 0.15 s in Sokoban, and up to 1 s in other games.
    size_t workLimit = 2'000'000;
    /// Time in which the scheduler has paused the job does not count. With no limit, the result repeats exactly.
    std::optional<std::chrono::duration<double>> timeLimit;
    /// Each of these cells keeps its mover, or stays without one.
    std::vector<QPoint> lockedCells;
};

struct HardestStarts {
    /// Those with the most runs come first. No solution has fewer runs than the one given, in any built-in game.
    std::vector<Start> starts;
    /// Whether the search saw every start, so that none needs more runs than the first.
    bool isComplete = false;
};

/// Keeps the board's walls, grounds and targets, and moves its boxes and heroes to where a win takes the most runs of
/// interactions with one piece. It works in any game, on one thread, whether or not the board as it stands can be won.
/// At a limit or a cancel it returns the hardest so far. The board's own start may be among them.
///
/// There are none if the board has no hero, if no start can be won without being won already, or if the room is larger
/// than about 50 × 50 cells.
HardestStarts hardestStarts(const Board& board, const Game& game, const StartOptions& options = {},
                            const std::stop_token& cancel = {});

namespace generator {

class BackwardSearch;

/// Returns a position of the search that was made for this engine, if the rules engine replays its solution to a win.
std::optional<Start> replayedStart(Engine engine, const BackwardSearch& search, int position);

} // namespace generator
} // namespace triptych::colorban
