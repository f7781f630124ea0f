#pragma once

#include "core/colorban/solver/general/packer.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// One hero walks over empty cells while all else stands still, and may then press against another piece.
struct Errand {
    static constexpr int kNoPress = -1;

    int from = 0;
    int to = 0;
    int side = kNoPress;

    bool presses() const { return side != kNoPress; }
};

/// The errands from the start to a node of a search tree.
template <typename Node>
std::vector<Errand> errandsTo(const Pool<Node>& nodes, NodeId id) {
    std::vector<Errand> errands;
    for (; nodes[id].parent != kNoNode; id = nodes[id].parent)
        errands.push_back(nodes[id].errand);
    return {errands.rbegin(), errands.rend()};
}

/// Lists the positions that are one errand away. The rules engine makes every press.
class Successors {
public:
    struct Child {
        Errand errand;
        int moves;
        bool won;
    };

    /// With `foldsHero`, the one hero stands in a key on the lowest cell that it can walk to.
    Successors(const Engine& start, bool foldsHero, Watch& watch);

    /// Whether a walk that ends in no press can be of use: to make way for another hero, or to get home.
    static bool walksMatter(const Engine& engine);

    Packer& packer() { return m_packer; }
    const Engine& engine() const { return m_engine; }
    std::vector<Word> startKey();
    void load(Key key) { m_packer.unpack(key, m_engine); }

    /// These add children of the loaded position, for all heroes but one on `restingCell`.
    void addPresses(int restingCell);
    void addWalks(int restingCell);
    void clear();
    const std::vector<Child>& children() const { return m_children; }
    Key key(std::size_t child) const { return Key(m_keys).subspan(child * m_packer.words(), m_packer.words()); }

    /// The moves that run these errands from the start.
    std::vector<Press> pressesFor(std::span<const Errand> errands);

private:
    struct Reach {
        std::vector<int> cells;
        /// For each cell, one more than its distance, or 0.
        std::vector<int> marks;
    };

    void flood(int hero, Reach& reach);
    void place(int hero, int cell);
    void addChild(Errand errand, int moves);
    void packPosition(std::span<Word> key);

    Engine m_engine;
    std::vector<int> m_start;
    bool m_foldsHero;
    Watch& m_watch;
    Packer m_packer;
    Reach m_reach;
    Reach m_foldReach;
    std::vector<int> m_cells;
    std::vector<Child> m_children;
    std::vector<Word> m_keys;
};

} // namespace triptych::colorban::solver
