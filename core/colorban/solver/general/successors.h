#pragma once

#include "core/colorban/solver/general/position_codec.h"
#include "core/colorban/solver/search/hero_action.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// Returns the actions from the start to a node of a search tree.
template <typename Node>
std::vector<HeroAction> actionsTo(const ChunkedArray<Node>& nodes, NodeId id) {
    std::vector<HeroAction> actions;
    for (; nodes[id].parent != kNoNode; id = nodes[id].parent)
        actions.push_back(nodes[id].action);
    return {actions.rbegin(), actions.rend()};
}

/// Lists the positions that are one action away. The rules engine makes every interaction.
class Successors {
public:
    struct Child {
        HeroAction action;
        int moves;
        bool won;
    };

    /// With `normalizesHero`, the one hero stands in a key on the lowest cell that it can walk to, unless the
    /// board is so large that finding that cell would take longer than it saves.
    Successors(const Engine& start, bool normalizesHero, WorkMeter& meter);

    /// Tells whether a walk that ends in no interaction can be of use: to make way for another hero, or to get home.
    static bool walksMatter(const Engine& engine);

    PositionCodec& codec() { return m_codec; }
    const Engine& engine() const { return m_engine; }
    /// Loads the start position, and returns its key.
    std::vector<Word> startKey();
    /// Makes this the position whose children are added.
    void load(Key key) { m_codec.decode(key, m_engine); }

    /// These two add children of the loaded position, for all heroes but one on `skippedCell`.
    void addInteractions(int skippedCell);
    void addWalks(int skippedCell);
    void clear();
    const std::vector<Child>& children() const { return m_children; }
    Key key(std::size_t child) const { return Key(m_keys).subspan(child * m_codec.words(), m_codec.words()); }

    /// Returns the moves that carry out these actions from the start.
    std::vector<CellMove> movesFor(std::span<const HeroAction> actions);
    std::size_t bytes() const;

private:
    struct Reach {
        std::vector<int> cells;
        /// For each cell, one more than its distance, or 0.
        std::vector<int> marks;
    };

    /// A flood to the pieces may stop once it has reached all the cells beside them.
    enum class Extent { ToPieces, Everywhere };

    void flood(int hero, Reach& reach, Extent extent);
    bool hasReachedAllPieces(int hero, const Reach& reach) const;
    void place(int hero, int cell);
    void addChild(HeroAction action, int moves);
    void encodePosition(std::span<Word> key);

    Engine m_engine;
    std::vector<int> m_start;
    bool m_normalizesHero;
    WorkMeter& m_meter;
    PositionCodec m_codec;
    Reach m_reach;
    Reach m_normalizingReach;
    std::vector<int> m_queue;
    std::vector<int> m_cells;
    std::vector<Child> m_children;
    std::vector<Word> m_keys;
};

} // namespace triptych::colorban::solver
