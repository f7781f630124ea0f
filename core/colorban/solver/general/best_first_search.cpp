#include "core/colorban/solver/general/best_first_search.h"

#include <algorithm>
#include <bit>

namespace triptych::colorban::solver {

BestFirstSearch::BestFirstSearch(const Engine& start, Weights weights, const Watch& limits)
    : Search(limits), m_weights(weights), m_walksMatter(Successors::walksMatter(start)),
      m_successors(start, !m_walksMatter, watch()), m_estimator(start, watch()),
      m_table(m_successors.packer().words()) {
    const std::vector<Word> key = m_successors.startKey();
    m_table.insert(key);
    offer(kNoNode, {}, key);
}

// A position is taken twice: for its presses, and later for the walks that only make way.
Outcome BestFirstSearch::step() {
    if (m_open.empty())
        return Outcome::Exhausted;
    const NodeId id = m_open.pop();
    Node& node = m_nodes[id];
    // All that the hero who has just walked can do, it could do from the position before.
    const int resting = node.errand.presses() ? 0 : node.errand.to;
    m_successors.load(m_table.key(id));
    m_successors.clear();
    if (std::exchange(node.pressed, true)) {
        m_successors.addWalks(resting);
    } else {
        m_successors.addPresses(resting);
        if (m_walksMatter)
            m_open.push(node.rank + m_weights.walks, id);
    }

    const auto& children = m_successors.children();
    for (std::size_t i = 0; i < children.size(); ++i)
        m_table.prefetch(m_successors.key(i));
    for (std::size_t i = 0; i < children.size() && !watch().expired(); ++i) {
        if (children[i].won) {
            m_errands = errandsTo(m_nodes, id);
            m_errands.push_back(children[i].errand);
            return Outcome::Solved;
        }
        if (m_table.insert(m_successors.key(i)).isNew)
            offer(id, children[i].errand, m_successors.key(i));
    }
    return Outcome::Searching;
}

std::vector<Press> BestFirstSearch::solution() {
    return m_successors.pressesFor(m_errands);
}

std::size_t BestFirstSearch::bytes() const {
    return m_estimator.bytes() + m_table.bytes() + m_nodes.bytes() + m_open.bytes();
}

void BestFirstSearch::offer(NodeId parent, Errand errand, Key key) {
    const auto depth =
        std::uint16_t(parent == kNoNode ? 0 : std::min(m_nodes[parent].depth + errand.presses(), 0xFFFF));
    Node& node = m_nodes.append() = {parent, errand, 0, depth, false};
    watch().spend(10);
    const std::optional<Estimator::Estimate> estimate = m_estimator.judge(key);
    if (!estimate)
        return;
    node.rank = m_weights.distance * (estimate->boxHops + estimate->heroHops) +
                m_weights.repeats * int(std::bit_width(unsigned(estimate->repeats))) + m_weights.depth * depth;
    m_open.push(node.rank, m_nodes.size() - 1);
}

} // namespace triptych::colorban::solver
