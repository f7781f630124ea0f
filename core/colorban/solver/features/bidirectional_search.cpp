#include "core/colorban/solver/features/bidirectional_search.h"

#include "core/colorban/solver/pushes/push_moves.h"

namespace triptych::colorban::solver {

BidirectionalSearch::Half::Half(const SokobanLevel& level, SearchDirection direction, Measure measure, int seed,
                                WorkMeter& meter)
    : goalTable(level, direction, meter), heuristic(goalTable, measure, meter), deadlocks(goalTable, meter),
      tree(goalTable, heuristic, deadlocks, seed, meter) {}

BidirectionalSearch::BidirectionalSearch(const SokobanLevel& level, Measure measure, int seed, const WorkMeter& limits)
    : Search(limits), m_forward(level, SearchDirection::Forward, measure, seed, meter()),
      m_backward(level, SearchDirection::Backward, measure, seed, meter()) {}

Outcome BidirectionalSearch::advance() {
    const bool forward = m_forward.work <= m_backward.work;
    Half& half = forward ? m_forward : m_backward;
    Half& other = forward ? m_backward : m_forward;
    if (half.tree.exhausted())
        return Outcome::Exhausted;
    const std::int64_t before = meter().work();
    const std::optional<NodeId> id = half.tree.grow();
    half.work += meter().work() - before;
    if (!id)
        return Outcome::Searching;
    half.meeting = *id;
    // The backward search may not have added all its roots yet.
    other.meeting = other.tree.table().find(half.tree.table().key(*id)).value_or(kNoNode);
    const bool won = other.meeting != kNoNode || (forward && half.goalTable.allOnGoals(half.tree.position()));
    return won ? Outcome::Solved : Outcome::Searching;
}

std::vector<CellMove> BidirectionalSearch::solution() {
    std::vector<BoxStep> pushes = m_forward.tree.pushes(m_forward.meeting);
    if (m_backward.meeting != kNoNode)
        std::ranges::copy(m_backward.tree.pushes(m_backward.meeting), std::back_inserter(pushes));
    return movesFor(m_forward.goalTable.level(), pushes);
}

} // namespace triptych::colorban::solver
