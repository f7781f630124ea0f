#pragma once

#include "core/colorban/solver/features/box_run_finder.h"
#include "core/colorban/solver/features/feature_space.h"
#include "core/colorban/solver/pushes/deadlock_detector.h"

namespace triptych::colorban::solver {

/// Feature-space search (Shoham and Schaeffer, 2020), forward or backward. It drops no position that could be won, so
/// running out of positions proves that there is no solution.
class FeatureTree {
public:
    FeatureTree(const GoalTable& goalTable, Heuristic& heuristic, DeadlockDetector& deadlocks, int seed,
                WorkMeter& meter);

    /// Tells whether there is no run left to try. grow() must not be called then.
    bool exhausted() const { return m_roots.empty() && m_space.empty(); }
    /// Tries one run. If that gives a new position that may be won, returns it, and position() and features() show it.
    std::optional<NodeId> grow();
    const Position& position() const { return m_position; }
    const Features& features() const { return m_features; }

    const PositionTable& table() const { return m_table; }
    /// Returns the runs that lead from the search's first position to this one.
    std::vector<BoxRun> runsTo(NodeId id) const;
    /// Returns the pushes from the start to this position; for a backward search, from this position to the end.
    std::vector<BoxStep> pushes(NodeId id);
    std::size_t bytes() const;

private:
    struct Node {
        NodeId parent;
        BoxRun run;
        bool hasMore;
        std::uint32_t weight;
        /// The runs to try next, in m_choices, and how many of all its runs have been put there so far.
        std::uint32_t nextChoice;
        std::uint32_t endChoice;
        std::uint32_t listed;
    };
    /// The score and the index of a run just found.
    using Ranked = std::pair<std::uint64_t, std::size_t>;
    struct Choice {
        std::uint64_t score;
        BoxRun run;
        bool advised;
    };

    std::optional<NodeId> addNode(NodeId parent, BoxRun run, std::uint32_t weight);
    void rank();
    void listAdvised();
    bool isWorthAdvising(BoxRun run);
    void listNextBest(NodeId id);
    void enqueue(NodeId id, const FeatureSpace::GroupKey& group);
    void load(NodeId id);
    void play(Position& position, BoxRun run) const;

    const GoalTable& m_goalTable;
    DeadlockDetector& m_deadlocks;
    int m_seed;
    WorkMeter& m_meter;
    BoxRunFinder m_finder;
    Position m_position;
    Regions m_regions;
    Position m_trial;
    Features m_features;
    std::vector<FloorCell> m_roots;
    PositionTable m_table;
    ChunkedArray<Node> m_nodes;
    ChunkedArray<Choice> m_choices;
    FeatureSpace m_space;
    std::vector<Ranked> m_ranking;
    std::vector<Ranked> m_approved;
};

} // namespace triptych::colorban::solver
