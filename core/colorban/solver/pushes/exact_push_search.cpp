#include "core/colorban/solver/pushes/exact_push_search.h"

namespace triptych::colorban::solver {

ExactPushSearch::ExactPushSearch(const Maze& maze, Metric metric, const Watch& limits)
    : Search(limits), m_maze(maze), m_metric(metric), m_course(maze, Way::Push, watch()),
      m_layout(maze, maze.boxes, maze.hero), m_regions(maze, watch()), m_childRegions(maze, watch()),
      m_deadlocks(m_course, watch()), m_urgent(m_course, watch()), m_bound(m_course, watch()),
      m_table(Layout::keyWords(maze)) {
    offer(kNoNode, {maze.hero, 0}, 0);
}

Outcome ExactPushSearch::step() {
    if (m_open.empty())
        return Outcome::Exhausted;
    const NodeId id = m_open.pop();
    if (std::exchange(m_nodes[id].closed, true))
        return Outcome::Searching;
    m_layout.unpack(m_table.key(id));
    if (m_course.allOnGoals(m_layout)) {
        m_won = id;
        return Outcome::Solved;
    }
    expand(id);
    return Outcome::Searching;
}

std::vector<Press> ExactPushSearch::solution() {
    std::vector<Shove> pushes;
    for (NodeId id = m_won; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent)
        pushes.push_back(m_nodes[id].push);
    std::ranges::reverse(pushes);
    return pressesFor(m_maze, pushes);
}

std::size_t ExactPushSearch::bytes() const {
    return m_course.bytes() + m_deadlocks.bytes() + m_table.bytes() + m_nodes.bytes() + m_open.bytes();
}

void ExactPushSearch::expand(NodeId id) {
    const Node node = m_nodes[id];
    m_regions.findHero(m_layout);
    m_regions.findCorrals();
    if (m_deadlocks.isDead(m_layout, m_regions, m_maze.next[node.push.from][node.push.toward]))
        return;
    const bool countsMoves = m_metric == Metric::Moves;
    if (countsMoves)
        m_walk.measure(m_layout, m_layout.hero());
    // Opening a corral first costs no pushes, but it may cost moves.
    const std::vector<Spot> boxes = countsMoves ? m_layout.boxes() : m_urgent.boxesToTry(m_layout, m_regions);
    for (const Spot box : boxes) {
        for (int side = 0; side < kSides && !watch().expired(); ++side) {
            const Spot behind = m_maze.next[box][side];
            if (!m_regions.reaches(behind) || !m_course.canShove(m_layout, box, side))
                continue;
            const Spot to = m_course.boxAfter(box, side);
            m_layout.move(box, to);
            m_layout.setHero(box);
            offer(id, {box, std::uint8_t(opposite(side))}, node.cost + 1 + (countsMoves ? m_walk.steps(behind) : 0));
            m_layout.move(to, box);
        }
    }
}

void ExactPushSearch::offer(NodeId parent, Shove push, int cost) {
    const Spot hero = m_metric == Metric::Moves ? m_layout.hero() : m_childRegions.findHero(m_layout);
    const auto entry = m_table.insert(m_layout.pack(hero));
    if (!entry.isNew && m_nodes[entry.id].cost <= cost)
        return;
    // The bound may fall by more than one in a push, since it takes the hero's best side, so a node can open again.
    const int bound =
        entry.isNew ? int(std::min<std::int64_t>(m_bound.of(m_layout), 1 << 24)) : m_nodes[entry.id].bound;
    (entry.isNew ? m_nodes.append() : m_nodes[entry.id]) = {parent, cost, bound, push, false};
    m_open.push((std::int64_t(cost + bound) << 32) + bound, entry.id);
}

} // namespace triptych::colorban::solver
