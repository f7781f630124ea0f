#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/metric.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace triptych::colorban {

/// `Unsolvable` is a proof. `Unknown` means that time or memory ran out, or that the search was stopped.
enum class Verdict { Solved, Unsolvable, Unknown };

struct SolveProgress {
    std::size_t positions = 0;
    std::size_t bytes = 0;
    double seconds = 0;
};

struct SolveOptions {
    /// Nothing for no limit.
    std::optional<std::chrono::duration<double>> timeLimit = std::chrono::seconds(10);
    std::size_t memoryBytes = std::size_t{1} << 30;
    /// 0 for all cores. One thread always finds the same solution.
    int threads = 0;
    /// Accept only a solution that is proved shortest.
    std::optional<Metric> optimal;
    /// Tried first, such as the solution from before an edit. Any moves are safe here.
    std::vector<Move> previous;
    /// Called about ten times a second, on the thread that called the solver.
    std::function<void(const SolveProgress&)> progress;
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// They end at the first won position, so a position that is already won has none.
    std::vector<Move> moves;
    Counts counts;
    /// What the solution is proved to have the fewest of.
    std::optional<Metric> optimal;
    std::size_t positions = 0;
    double seconds = 0;
};

/// Decides whether the engine's position can be won: `Engine(board, game)` for a map, `play.engine()` for a hint. It
/// blocks until then, and returns promptly after a stop. The rules engine has replayed every solution.
Solution solve(const Engine& position, const SolveOptions& options = {}, std::stop_token stop = {});

/// Betters `options.previous`, in `options.optimal` (by default, moves), until it is proved shortest or a limit is
/// reached. After a stop too it gives the best so far. `Unknown` if those moves do not win.
Solution shorten(const Engine& position, const SolveOptions& options, std::stop_token stop = {});

} // namespace triptych::colorban
