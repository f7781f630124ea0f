#pragma once

#include "core/colorban/solver/pushes/deadlock_detector.h"
#include "core/colorban/solver/pushes/matching_bound.h"
#include "core/colorban/solver/pushes/pi_corral.h"
#include "core/colorban/solver/pushes/walk_distances.h"
#include "core/colorban/solver/search/bucket_queue.h"

namespace triptych::colorban::solver {

/// A* by single pushes, for the fewest pushes or the fewest moves.
class ExactPushSearch final : public Search {
public:
    ExactPushSearch(const SokobanLevel& level, Metric metric, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override;
    std::size_t positions() const override { return m_table.size(); }
    std::size_t bytes() const override;

private:
    struct Node {
        NodeId parent;
        int cost;
        int bound;
        BoxStep push;
        bool closed;
    };

    void expand(NodeId id);
    void offer(NodeId parent, BoxStep push, int cost);

    const SokobanLevel& m_level;
    Metric m_metric;
    GoalTable m_goalTable;
    Position m_position;
    Regions m_regions;
    Regions m_childRegions;
    WalkDistances m_walk;
    DeadlockDetector m_deadlocks;
    PiCorral m_piCorral;
    MatchingBound m_bound;
    PositionTable m_table;
    ChunkedArray<Node> m_nodes;
    BucketQueue m_open;
    NodeId m_won = kNoNode;
};

} // namespace triptych::colorban::solver
