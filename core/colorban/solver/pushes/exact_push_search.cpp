#include "core/colorban/solver/pushes/exact_push_search.h"

#include "core/colorban/solver/pushes/push_moves.h"

namespace triptych::colorban::solver {

ExactPushSearch::ExactPushSearch(const SokobanLevel& level, Metric metric, const WorkMeter& limits)
    : Search(limits), m_level(level), m_metric(metric), m_goalTable(level, SearchDirection::Forward, meter()),
      m_position(level, level.boxes, level.hero), m_regions(level, meter()), m_childRegions(level, meter()),
      m_deadlocks(m_goalTable, meter()), m_piCorral(m_goalTable, meter()), m_bound(m_goalTable, meter()),
      m_table(Position::keyWords(level)) {
    offer(kNoNode, {level.hero, 0}, 0);
}

Outcome ExactPushSearch::advance() {
    if (m_open.empty())
        return Outcome::Exhausted;
    const NodeId id = m_open.pop();
    if (std::exchange(m_nodes[id].closed, true))
        return Outcome::Searching;
    m_position.decode(m_table.key(id));
    if (m_goalTable.allOnGoals(m_position)) {
        m_won = id;
        return Outcome::Solved;
    }
    expand(id);
    return Outcome::Searching;
}

std::vector<CellMove> ExactPushSearch::solution() {
    std::vector<BoxStep> pushes;
    for (NodeId id = m_won; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent)
        pushes.push_back(m_nodes[id].push);
    std::ranges::reverse(pushes);
    return movesFor(m_level, pushes);
}

std::size_t ExactPushSearch::bytes() const {
    return m_goalTable.bytes() + m_deadlocks.bytes() + m_table.bytes() + m_nodes.bytes() + m_open.bytes();
}

void ExactPushSearch::expand(NodeId id) {
    const Node node = m_nodes[id];
    m_regions.findHero(m_position);
    m_regions.findCorrals();
    if (m_deadlocks.isDeadlock(m_position, m_regions, m_level.next[node.push.from][node.push.toward]))
        return;
    const bool countsMoves = m_metric == Metric::Moves;
    if (countsMoves)
        m_walk.measure(m_position, m_position.hero());
    // Opening a corral first costs no pushes, but it may cost moves.
    const std::vector<FloorCell> boxes =
        countsMoves ? m_position.boxes() : m_piCorral.boxesToTry(m_position, m_regions);
    for (const FloorCell box : boxes) {
        for (int side = 0; side < kSides && !meter().mustStop(); ++side) {
            const FloorCell behind = m_level.next[box][side];
            if (!m_regions.reaches(behind) || !m_goalTable.canStep(m_position, box, side))
                continue;
            const FloorCell to = m_goalTable.boxAfter(box, side);
            m_position.move(box, to);
            m_position.setHero(box);
            offer(id, {box, std::uint8_t(opposite(side))}, node.cost + 1 + (countsMoves ? m_walk.steps(behind) : 0));
            m_position.move(to, box);
        }
    }
}

void ExactPushSearch::offer(NodeId parent, BoxStep push, int cost) {
    const FloorCell hero = m_metric == Metric::Moves ? m_position.hero() : m_childRegions.findHero(m_position);
    const auto entry = m_table.insert(m_position.encode(hero));
    if (!entry.isNew && m_nodes[entry.id].cost <= cost)
        return;
    // The bound may fall by more than one in a push, since it takes the hero's best side, so a node can open again.
    // The cap keeps the sum of cost and bound within an int.
    constexpr int kGreatestBound = 1 << 24;
    const int bound =
        entry.isNew ? int(std::min<std::int64_t>(m_bound.of(m_position), kGreatestBound)) : m_nodes[entry.id].bound;
    (entry.isNew ? m_nodes.append() : m_nodes[entry.id]) = {parent, cost, bound, push, false};
    m_open.push((std::int64_t(cost + bound) << 32) + bound, entry.id);
}

} // namespace triptych::colorban::solver
