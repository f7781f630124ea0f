#include "core/colorban/solver/features/packing_search.h"

#include "core/colorban/solver/pushes/push_moves.h"

namespace triptych::colorban::solver {
namespace {

/// This is about ten milliseconds, in which the planner completes the order of most levels.
constexpr std::int64_t kFirstPlanningWork = 2'000'000;
/// Each span of work ends this many times as late as the one before, so that few restarts waste little.
constexpr int kSpanGrowth = 3;

} // namespace

PackingSearch::PackingSearch(const SokobanLevel& level, Exits exits, int seed, const WorkMeter& limits)
    : Search(limits), m_seed(seed), m_goalTable(level, SearchDirection::Forward, meter()),
      m_deadlocks(m_goalTable, meter()), m_planner(level, exits, seed, meter()),
      m_planUntil(meter().work() + kFirstPlanningWork) {}

Outcome PackingSearch::advance() {
    // Planning gets the second half of each span of work.
    if (!m_tree || (meter().work() > m_planUntil * (kSpanGrowth + 1) / (2 * kSpanGrowth) && m_boxesUnplanned > 0)) {
        plan();
        return Outcome::Searching;
    }
    if (m_tree->exhausted())
        return Outcome::Exhausted;
    const std::optional<NodeId> id = m_tree->grow();
    if (!id || !m_goalTable.allOnGoals(m_tree->position()))
        return Outcome::Searching;
    m_won = *id;
    return Outcome::Solved;
}

void PackingSearch::plan() {
    if (!m_planner.finished() && meter().work() < m_planUntil) {
        m_planner.advance();
        return;
    }
    m_planUntil *= kSpanGrowth;
    if (!m_tree || m_planner.boxesLeft() < m_boxesUnplanned) {
        m_earlierPositions += m_tree ? m_tree->table().size() : 0;
        m_tree.reset();
        m_heuristic.emplace(m_goalTable, m_planner.order(), meter());
        m_tree.emplace(m_goalTable, *m_heuristic, m_deadlocks, m_seed, meter());
    }
    m_boxesUnplanned = m_planner.finished() ? 0 : m_planner.boxesLeft();
}

std::vector<CellMove> PackingSearch::solution() {
    return movesFor(m_goalTable.level(), m_tree->pushes(m_won));
}

std::size_t PackingSearch::bytes() const {
    return m_goalTable.bytes() + m_deadlocks.bytes() + m_planner.bytes() + (m_tree ? m_tree->bytes() : 0);
}

} // namespace triptych::colorban::solver
