#pragma once

#include "core/colorban/solver/features/feature_space.h"
#include "core/colorban/solver/features/haul_finder.h"
#include "core/colorban/solver/pushes/deadlocks.h"

namespace triptych::colorban::solver {

/// Feature-space search (Shoham and Schaeffer, 2020), forward or backward. It drops no position that could be won,
/// so running dry is a proof.
class FeatureTree {
public:
    FeatureTree(const Course& course, Guide& guide, Deadlocks& deadlocks, int seed, Watch& watch);

    bool exhausted() const { return m_roots.empty() && m_space.empty(); }
    /// Tries one haul. If that gives a new position that may be won, returns it, and layout() and features() show it.
    std::optional<NodeId> grow();
    const Layout& layout() const { return m_layout; }
    const Features& features() const { return m_features; }

    const PositionTable& table() const { return m_table; }
    std::vector<Haul> haulsTo(NodeId id) const;
    /// The pushes from the start to this position; for a backward search, from this position to the end.
    std::vector<Shove> pushes(NodeId id);
    std::size_t bytes() const;

private:
    struct Node {
        NodeId parent;
        Haul haul;
        bool hasMore;
        std::uint32_t weight;
        /// The hauls to try next, in m_choices, and how many of all its hauls have been put there so far.
        std::uint32_t nextChoice;
        std::uint32_t endChoice;
        std::uint32_t listed;
    };
    /// The score and the index of a haul just found.
    using Ranked = std::pair<std::uint64_t, std::size_t>;
    struct Choice {
        std::uint64_t score;
        Haul haul;
        bool advised;
    };

    std::optional<NodeId> adopt(NodeId parent, Haul haul, std::uint32_t weight);
    void rank();
    void listAdvised();
    bool isWorthAdvising(Haul haul);
    void listNextBest(NodeId id);
    void enqueue(NodeId id, const FeatureSpace::CellKey& cell);
    void load(NodeId id);
    void play(Layout& layout, Haul haul) const;

    const Course& m_course;
    Deadlocks& m_deadlocks;
    int m_seed;
    Watch& m_watch;
    HaulFinder m_finder;
    Layout m_layout;
    Regions m_regions;
    Layout m_trial;
    Features m_features;
    std::vector<Spot> m_roots;
    PositionTable m_table;
    Pool<Node> m_nodes;
    Pool<Choice> m_choices;
    FeatureSpace m_space;
    std::vector<Ranked> m_ranking;
    std::vector<Ranked> m_approved;
};

} // namespace triptych::colorban::solver
