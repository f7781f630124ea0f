#include "core/colorban/solver/search/frontier.h"

namespace triptych::colorban::solver {

bool Frontier::begin() {
    const std::lock_guard lock(m_mutex);
    m_busyWorkers += !m_hasBegun;
    return !std::exchange(m_hasBegun, true);
}

// A win is proved cheapest only when nothing of a lower rank waits, and no worker could still hand in such a position.
Outcome Frontier::take(std::vector<NodeId>& nodes) {
    const std::lock_guard lock(m_mutex);
    nodes.clear();
    while (nodes.size() < m_batch && !m_open.empty() && (!m_won || m_open.lowestRank() < m_won->rank))
        nodes.push_back(m_open.pop());
    m_busyWorkers += !nodes.empty();
    if (m_busyWorkers > 0)
        return Outcome::Searching;
    return m_won ? Outcome::Solved : Outcome::Exhausted;
}

void Frontier::handIn(std::span<const Ranked> children, std::optional<Ranked> won) {
    const std::lock_guard lock(m_mutex);
    for (const Ranked& child : children)
        m_open.push(child.rank, child.node);
    if (won && (!m_won || won->rank < m_won->rank))
        m_won = won;
    m_openBytes.store(m_open.bytes(), std::memory_order_relaxed);
    --m_busyWorkers;
}

std::vector<HeroAction> Frontier::solution() {
    std::vector<HeroAction> actions;
    std::vector<Word> key(m_table.words());
    for (Way way = m_table.read(m_won->node, key); way.parent != kNoNode; way = m_table.read(way.parent, key))
        actions.push_back(way.action);
    std::ranges::reverse(actions);
    return actions;
}

} // namespace triptych::colorban::solver
