#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"
#include "core/colorban/rules/move.h"
#include "core/grid/selection.h"

#include <chrono>

namespace triptych::colorban {

/// What the author wants of a change. `Start` keeps the walls and the targets, and may move all boxes and heroes.
enum class Want { Winnable, Harder, Easier, Start };

/// Which level to vary, to what end, and with how much effort.
struct SuggestRequest {
    static constexpr int kMostSuggestions = 1000;

    Board board;
    Game game;
    /// If this is empty, it is `Harder` for a map that is known to be winnable, else `Winnable`.
    std::optional<Want> want;
    /// No suggestion changes these cells.
    Selection locked;
    /// These moves rate the board itself if the solver finds no win. Any moves are safe here.
    std::vector<Move> knownSolution;

    int count = 10;
    quint32 seed = 1;
    /// 0 means all cores.
    int threads = 0;
    /// Time in which the scheduler has paused the job does not count.
    std::optional<std::chrono::duration<double>> timeLimit;
    /// The run looks at about this many positions. Unless the time limit comes first, a seed then gives the same
    /// suggestions with any number of threads.
    std::optional<std::size_t> workLimit;
};

} // namespace triptych::colorban
