#pragma once

#include "core/colorban/solver/pushes/deadlocks.h"
#include "core/colorban/solver/pushes/urgent_corral.h"
#include "core/colorban/solver/pushes/walk.h"
#include "core/colorban/solver/search/bucket_queue.h"

namespace triptych::colorban::solver {

/// A* by single pushes, for the fewest pushes or the fewest moves.
class ExactPushSearch final : public Search {
public:
    ExactPushSearch(const Maze& maze, Metric metric, const Watch& limits);

    Outcome step() override;
    std::vector<Press> solution() override;
    std::size_t positions() const override { return m_table.size(); }
    std::size_t bytes() const override;

private:
    struct Node {
        NodeId parent;
        int cost;
        int bound;
        Shove push;
        bool closed;
    };

    void expand(NodeId id);
    void offer(NodeId parent, Shove push, int cost);

    const Maze& m_maze;
    Metric m_metric;
    Course m_course;
    Layout m_layout;
    Regions m_regions;
    Regions m_childRegions;
    Walk m_walk;
    Deadlocks m_deadlocks;
    UrgentCorral m_urgent;
    ShoveBound m_bound;
    PositionTable m_table;
    Pool<Node> m_nodes;
    BucketQueue m_open;
    NodeId m_won = kNoNode;
};

} // namespace triptych::colorban::solver
