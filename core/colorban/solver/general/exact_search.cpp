#include "core/colorban/solver/general/exact_search.h"

namespace triptych::colorban::solver {

ExactSearch::ExactSearch(const Engine& start, StepTableCache& cache, Metric metric, const WorkMeter& limits,
                         const PositionTable* within, const std::shared_ptr<Frontier>& frontier)
    : AStarSearch(frontier ? frontier : std::make_shared<Frontier>(PositionCodec(start).words(), 1), limits),
      m_metric(metric), m_within(within), m_isAlone(!frontier), m_walksMatter(Successors::walksMatter(start)),
      m_successors(start, !m_walksMatter && !within && metric == Metric::Pushes, meter()),
      m_estimator(start, cache, meter()) {}

bool ExactSearch::expand(Key key, const HeroAction& arrival) {
    m_successors.load(key);
    if (m_successors.engine().isWon())
        return true;
    m_successors.clear();
    // All that the hero who has just walked can do, it could do as cheaply from the position before.
    const int skipped = arrival.interacts() || m_within ? 0 : arrival.to;
    m_successors.addInteractions(skipped);
    if (m_walksMatter)
        m_successors.addWalks(skipped);
    const auto& children = m_successors.children();
    for (std::size_t i = 0; i < children.size() && !meter().mustStop(); ++i) {
        const auto& [action, moves, won] = children[i];
        const int pushes = action.interacts();
        const auto [cost, tie] = m_metric == Metric::Moves ? std::pair(moves, pushes) : std::pair(pushes, moves);
        if (!m_within || won || m_within->find(m_successors.key(i)))
            offer(m_successors.key(i), action, cost, m_within ? tie : 0);
    }
    return false;
}

std::optional<int> ExactSearch::boundOf(Key key) {
    const std::optional<Estimator::Estimate> estimate = m_estimator.estimate(key);
    return estimate ? std::optional(m_estimator.bound(*estimate, m_metric)) : std::nullopt;
}

} // namespace triptych::colorban::solver
