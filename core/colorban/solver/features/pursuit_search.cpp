#include "core/colorban/solver/features/pursuit_search.h"

#include "core/colorban/solver/search/release.h"

namespace triptych::colorban::solver {
namespace {

/// This is about five milliseconds, in which a leader untangles most levels.
constexpr std::int64_t kFirstLeadWork = 500'000;

std::unique_ptr<Heuristic> leadingHeuristic(PursuitSearch::Lead lead, const GoalTable& table, WorkMeter& meter) {
    if (lead == PursuitSearch::Lead::Spreading)
        return std::make_unique<SpreadingHeuristic>(table);
    return std::make_unique<GoalHeuristic>(table, Measure::BoxesOnGoals, meter);
}

} // namespace

PursuitSearch::Pursuer::Pursuer(PursuitSearch& search, std::vector<FloorCell> boxes)
    : aim(search.knowledge().level(), reversed(search.m_direction), std::move(boxes), search.meter()),
      heuristic(aim, Measure::BoxesOnGoals, search.meter()),
      tree(search.knowledge(), aim.direction(), search.knowledge().meetingPlace(), heuristic, search.m_pursuing,
           search.meter()) {}

PursuitSearch::PursuitSearch(std::shared_ptr<SharedKnowledge> shared, SearchDirection direction, Lead lead,
                             const Style& leading, const Style& pursuing, const WorkMeter& limits)
    : TreeSearch(std::move(shared), limits), m_direction(direction), m_pursuing(pursuing),
      m_table(knowledge().goalTable(lead == Lead::ToGoals ? direction : reversed(direction), meter())),
      m_heuristic(leadingHeuristic(lead, *m_table, meter())),
      m_leader(knowledge(), direction, knowledge().meetingPlace(), *m_heuristic, leading, meter()),
      m_span(kFirstLeadWork), m_leadUntil(meter().work() + m_span) {}

Outcome PursuitSearch::advance() {
    if (meter().work() < m_leadUntil)
        return grow(m_leader);
    if (m_pursueUntil < m_leadUntil) {
        takeAim();
        m_pursueUntil = meter().work() + m_span * 3 / 2;
    }
    if (m_pursuer && meter().work() < m_pursueUntil)
        return grow(m_pursuer->tree);
    m_span *= 2;
    m_leadUntil = std::max(meter().work(), m_pursueUntil) + m_span;
    return Outcome::Searching;
}

// A position that is lost could never be met, so the best one is studied first.
void PursuitSearch::takeAim() {
    constexpr int kMostStudies = 8;
    constexpr int kEffort = 2;
    for (int studies = 0; studies < kMostStudies && m_leader.best() != kNoNode; ++studies) {
        if (m_leader.best() == m_aim || !m_leader.study(m_leader.best(), kEffort))
            break;
    }
    const NodeId best = m_leader.best();
    if (best == kNoNode || std::exchange(m_aim, best) == best)
        return;
    m_earlierPositions += m_pursuer ? m_pursuer->tree.positions() : 0;
    release(std::move(m_pursuer));
    m_pursuer = std::make_unique<Pursuer>(*this, m_leader.boxesOf(best));
}

} // namespace triptych::colorban::solver
