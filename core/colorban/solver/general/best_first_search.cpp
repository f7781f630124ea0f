#include "core/colorban/solver/general/best_first_search.h"

#include <algorithm>
#include <bit>

namespace triptych::colorban::solver {

BestFirstSearch::BestFirstSearch(const Engine& start, StepTableCache& cache, Weights weights, const WorkMeter& limits)
    : Search(limits), m_weights(weights), m_walksMatter(Successors::walksMatter(start)),
      m_successors(start, !m_walksMatter, meter()), m_estimator(start, cache, meter()),
      m_table(m_successors.codec().words()) {
    const std::vector<Word> key = m_successors.startKey();
    m_table.insert(key);
    offer(kNoNode, {}, key);
}

// A position is taken twice: for its interactions, and later for the walks that only make way.
Outcome BestFirstSearch::advance() {
    if (m_open.empty())
        return Outcome::Exhausted;
    const NodeId id = m_open.pop();
    Node& node = m_nodes[id];
    // All that the hero who has just walked can do, it could do from the position before.
    const int skipped = node.action.interacts() ? 0 : node.action.to;
    m_successors.load(m_table.key(id));
    m_successors.clear();
    if (std::exchange(node.interactionsTried, true)) {
        m_successors.addWalks(skipped);
    } else {
        m_successors.addInteractions(skipped);
        if (m_walksMatter)
            m_open.push(node.rank + m_weights.walks, id);
    }

    const auto& children = m_successors.children();
    for (std::size_t i = 0; i < children.size(); ++i)
        m_table.prefetch(m_successors.key(i));
    for (std::size_t i = 0; i < children.size() && !meter().mustStop(); ++i) {
        if (children[i].won) {
            m_actions = actionsTo(m_nodes, id);
            m_actions.push_back(children[i].action);
            return Outcome::Solved;
        }
        if (m_table.insert(m_successors.key(i)).isNew)
            offer(id, children[i].action, m_successors.key(i));
    }
    return Outcome::Searching;
}

std::vector<CellMove> BestFirstSearch::solution() {
    return m_successors.movesFor(m_actions);
}

std::size_t BestFirstSearch::bytes() const {
    return m_successors.bytes() + m_estimator.bytes() + m_table.bytes() + m_nodes.bytes() + m_open.bytes();
}

void BestFirstSearch::offer(NodeId parent, HeroAction action, Key key) {
    const auto depth =
        std::uint16_t(parent == kNoNode ? 0 : std::min(m_nodes[parent].depth + action.interacts(), 0xFFFF));
    Node& node = m_nodes.append() = {parent, action, 0, depth, false};
    meter().spend(PositionTable::kWorkPerNewKey);
    const std::optional<Estimator::Estimate> estimate = m_estimator.estimate(key);
    if (!estimate)
        return;
    node.rank = m_weights.distance * (estimate->boxSteps + estimate->heroSteps) +
                m_weights.repeats * int(std::bit_width(unsigned(estimate->repeats))) + m_weights.depth * depth;
    m_open.push(node.rank, m_nodes.size() - 1);
}

} // namespace triptych::colorban::solver
