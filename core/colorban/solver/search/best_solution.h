#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/metric.h"

#include <functional>
#include <mutex>

namespace triptych::colorban::solver {

/// The shortest solution that any search has found so far. Searches on several threads may share one.
class BestSolution {
public:
    using Listener = std::function<void(const std::vector<Move>&, const Counts&)>;

    /// The moves must win from `start`, which must outlive this. The listener may be empty; else it hears of each
    /// better solution, on the thread that found it but never on two at once.
    BestSolution(const Engine& start, Metric metric, std::vector<Move> moves, Listener listener = {});

    const Engine& start() const { return m_start; }
    Metric metric() const { return m_metric; }
    std::vector<Move> moves() const;

    /// Takes these moves if the rules engine replays them to a win, and they are shorter in the metric, or as short and
    /// shorter in the other count. Returns whether it took them.
    bool offer(std::vector<Move> moves);

private:
    const Engine& m_start;
    Metric m_metric;
    Listener m_listener;
    mutable std::mutex m_mutex;
    std::vector<Move> m_moves;
    Counts m_counts;
};

/// Returns the two counts, with the metric's first, so that the shorter of two solutions compares as less.
std::pair<int, int> lengthIn(Metric metric, const Counts& counts);

} // namespace triptych::colorban::solver
