#pragma once

#include "core/colorban/solver/search/frontier.h"

namespace triptych::colorban::solver {

/// One worker of an A* search for the cheapest solution. A subclass supplies the game.
class AStarSearch : public Search {
public:
    AStarSearch(std::shared_ptr<Frontier> frontier, const WorkMeter& limits)
        : Search(limits), m_frontier(std::move(frontier)), m_key(m_frontier->table().words()) {}

    Outcome advance() final;
    std::vector<CellMove> solution() final { return movesFor(m_frontier->solution()); }
    std::size_t positions() const final { return m_positions; }
    std::pair<const void*, std::size_t> shared() const final { return {m_frontier.get(), m_frontier->bytes()}; }

protected:
    /// Adds a child of the position that is being expanded. `cost` and `tie` are those of the action alone.
    void offer(Key key, HeroAction action, int cost, int tie = 0);

private:
    virtual std::vector<Word> startKey() = 0;
    /// Returns true if the position is won, and otherwise offers its children. `arrival` is the action that led to it.
    virtual bool expand(Key key, const HeroAction& arrival) = 0;
    /// Returns a cost that no solution from the position is below, or nothing if it is proved lost.
    virtual std::optional<int> boundOf(Key key) = 0;
    virtual std::vector<CellMove> movesFor(std::span<const HeroAction> actions) = 0;

    std::shared_ptr<Frontier> m_frontier;
    bool m_hasAskedToBegin = false;
    std::vector<NodeId> m_taken;
    std::vector<Frontier::Ranked> m_children;
    /// The position that is being expanded.
    NodeId m_parent = kNoNode;
    Frontier::Way m_way;
    std::vector<Word> m_key;
    std::size_t m_positions = 0;
};

} // namespace triptych::colorban::solver
