#include "core/colorban/solver/general/exact_search.h"

namespace triptych::colorban::solver {

ExactSearch::ExactSearch(const Engine& start, StepTableCache& cache, Metric metric, const WorkMeter& limits,
                         const PositionTable* within)
    : Search(limits), m_metric(metric), m_within(within), m_walksMatter(Successors::walksMatter(start)),
      m_successors(start, !m_walksMatter && !within && metric == Metric::Pushes, meter()),
      m_estimator(start, cache, meter()), m_table(m_successors.codec().words()) {
    offer({.parent = kNoNode}, m_successors.startKey());
}

Outcome ExactSearch::advance() {
    if (m_open.empty())
        return Outcome::Exhausted;
    const NodeId id = m_open.pop();
    if (std::exchange(m_nodes[id].closed, true))
        return Outcome::Searching;
    const Node node = m_nodes[id];
    if (node.won) {
        m_won = id;
        return Outcome::Solved;
    }
    m_successors.load(m_table.key(id));
    m_successors.clear();
    // All that the hero who has just walked can do, it could do as cheaply from the position before.
    const int skipped = node.action.interacts() || m_within ? 0 : node.action.to;
    m_successors.addInteractions(skipped);
    if (m_walksMatter)
        m_successors.addWalks(skipped);
    const auto& children = m_successors.children();
    for (std::size_t i = 0; i < children.size() && !meter().mustStop(); ++i) {
        const auto& [action, moves, won] = children[i];
        if (!m_within || won || m_within->find(m_successors.key(i)))
            offer({id, action, node.moves + moves, node.pushes + action.interacts(), 0, won}, m_successors.key(i));
    }
    return Outcome::Searching;
}

std::vector<CellMove> ExactSearch::solution() {
    return m_successors.movesFor(actionsTo(m_nodes, m_won));
}

std::size_t ExactSearch::bytes() const {
    return m_estimator.bytes() + m_table.bytes() + m_nodes.bytes() + m_open.bytes();
}

void ExactSearch::offer(Node node, Key key) {
    const auto entry = m_table.insert(key);
    if (entry.isNew) {
        const std::optional<Estimator::Estimate> estimate = m_estimator.estimate(key);
        node.bound = estimate ? m_estimator.bound(*estimate, m_metric) : -1;
        m_nodes.append() = node;
        meter().spend(PositionTable::kWorkPerNewKey);
    } else if (Node& known = m_nodes[entry.id]; costOf(node) < costOf(known)) {
        node.bound = known.bound;
        known = node;
    } else {
        return;
    }
    const auto [cost, tie] = costOf(node);
    if (node.bound >= 0)
        m_open.push((std::int64_t(cost + node.bound) << 32) + (m_within ? tie : node.bound), entry.id);
}

std::pair<int, int> ExactSearch::costOf(const Node& node) const {
    const auto [cost, tie] =
        m_metric == Metric::Moves ? std::pair(node.moves, node.pushes) : std::pair(node.pushes, node.moves);
    return {cost, m_within ? tie : 0};
}

} // namespace triptych::colorban::solver
