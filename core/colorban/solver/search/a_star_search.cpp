#include "core/colorban/solver/search/a_star_search.h"

namespace triptych::colorban::solver {

Outcome AStarSearch::advance() {
    m_children.clear();
    std::optional<Frontier::Ranked> won;
    if (!std::exchange(m_hasAskedToBegin, true) && m_frontier->begin()) {
        offer(startKey(), {}, 0);
    } else if (const Outcome outcome = m_frontier->take(m_taken); m_taken.empty()) {
        // A worker with nothing to do soon ends its turn, which frees its thread for another search.
        constexpr int kWorkPerWait = 500;
        meter().spend(outcome == Outcome::Searching ? kWorkPerWait : 0);
        return outcome;
    }
    for (const NodeId id : m_taken) {
        m_parent = id;
        m_way = m_frontier->table().read(id, m_key, [](Frontier::Way& way) { way.isClosed = true; });
        const std::int64_t rank = (std::int64_t(m_way.cost) << 32) + m_way.tie;
        if (!m_way.isClosed && expand(m_key, m_way.action) && (!won || rank < won->rank))
            won = {rank, id};
    }
    // A worker that was stopped may have left children out. It stays busy, so that no other takes the rest for a proof.
    if (!meter().mustStop())
        m_frontier->handIn(m_children, won);
    return Outcome::Searching;
}

// A bound may fall by more than an action costs, so a closed position opens again if a cheaper way to it is found.
void AStarSearch::offer(Key key, HeroAction action, int cost, int tie) {
    Frontier::Way way{m_parent, action, m_way.cost + cost};
    way.tie = m_way.tie + tie;
    const auto isCheaper = [&](const Frontier::Way& known) {
        return way.cost != known.cost ? way.cost < known.cost : way.tie < known.tie;
    };
    const auto entry = m_frontier->table().insert(key, way, isCheaper);
    meter().spend(SharedTable<Frontier::Way>::kWorkPerLookUp);
    if (!entry.isNew && !isCheaper(entry.value))
        return;
    m_positions += entry.isNew;
    // Where no ties are counted, the position nearest the end goes first.
    if (const std::optional<int> bound = boundOf(key))
        m_children.push_back({(std::int64_t(way.cost + *bound) << 32) + (way.tie > 0 ? way.tie : *bound), entry.id});
}

} // namespace triptych::colorban::solver
