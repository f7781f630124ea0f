#include "core/colorban/solver/search/best_solution.h"

#include "core/colorban/solver/search/replay.h"

namespace triptych::colorban::solver {

BestSolution::BestSolution(const Engine& start, Metric metric, std::vector<Move> moves, Listener listener)
    : m_start(start), m_metric(metric), m_listener(std::move(listener)), m_moves(std::move(moves)),
      m_counts(countsToWin(start, m_moves).value()) {}

std::vector<Move> BestSolution::moves() const {
    const std::lock_guard lock(m_mutex);
    return m_moves;
}

bool BestSolution::offer(std::vector<Move> moves) {
    const std::optional<Counts> counts = countsToWin(m_start, moves);
    const std::lock_guard lock(m_mutex);
    if (!counts || lengthIn(m_metric, *counts) >= lengthIn(m_metric, m_counts))
        return false;
    moves.resize(counts->moves);
    m_moves = std::move(moves);
    m_counts = *counts;
    if (m_listener)
        m_listener(m_moves, m_counts);
    return true;
}

std::pair<int, int> lengthIn(Metric metric, const Counts& counts) {
    return metric == Metric::Moves ? std::pair(counts.moves, counts.interactions)
                                   : std::pair(counts.interactions, counts.moves);
}

} // namespace triptych::colorban::solver
