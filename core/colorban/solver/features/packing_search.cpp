#include "core/colorban/solver/features/packing_search.h"

namespace triptych::colorban::solver {
namespace {

/// This is about ten milliseconds, in which the planner completes the order of most levels.
constexpr std::int64_t kFirstPlanningWork = 2'000'000;
/// Each span of work ends this many times as late as the one before, so that few restarts waste little.
constexpr int kSpanGrowth = 3;

} // namespace

PackingSearch::PackingSearch(std::shared_ptr<SharedKnowledge> shared, Exits exits, const Style& planning,
                             const Style& style, const WorkMeter& limits)
    : TreeSearch(std::move(shared), limits), m_style(style),
      m_goalTable(knowledge().goalTable(SearchDirection::Forward, meter())),
      m_planner(knowledge(), exits, planning, meter()), m_planUntil(meter().work() + kFirstPlanningWork) {}

Outcome PackingSearch::advance() {
    // Planning gets the second half of each span of work.
    if (!m_tree || (meter().work() > m_planUntil * (kSpanGrowth + 1) / (2 * kSpanGrowth) && m_boxesUnplanned > 0)) {
        plan();
        return Outcome::Searching;
    }
    return grow(*m_tree);
}

void PackingSearch::plan() {
    if (!m_planner.finished() && meter().work() < m_planUntil) {
        m_planner.advance();
        return;
    }
    m_planUntil *= kSpanGrowth;
    if (!m_tree || m_planner.boxesLeft() < m_boxesUnplanned) {
        m_earlierPositions += m_tree ? m_tree->positions() : 0;
        m_tree.reset();
        m_heuristic.emplace(*m_goalTable, m_planner.order(), meter());
        m_tree.emplace(knowledge(), SearchDirection::Forward, knowledge().meetingPlace(), *m_heuristic, m_style,
                       meter());
    }
    m_boxesUnplanned = m_planner.finished() ? 0 : m_planner.boxesLeft();
}

} // namespace triptych::colorban::solver
