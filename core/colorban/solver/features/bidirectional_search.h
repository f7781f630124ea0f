#pragma once

#include "core/colorban/solver/features/feature_tree.h"
#include "core/colorban/solver/features/goal_heuristic.h"

namespace triptych::colorban::solver {

/// Searches forward by pushes and backward by pulls, with equal work, until both have seen the same position.
class BidirectionalSearch final : public Search {
public:
    BidirectionalSearch(const SokobanLevel& level, Measure measure, int seed, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override;
    std::size_t positions() const override { return m_forward.tree.table().size() + m_backward.tree.table().size(); }
    std::size_t bytes() const override { return m_forward.bytes() + m_backward.bytes(); }

private:
    struct Half {
        Half(const SokobanLevel& level, SearchDirection direction, Measure measure, int seed, WorkMeter& meter);
        std::size_t bytes() const { return goalTable.bytes() + deadlocks.bytes() + tree.bytes(); }

        GoalTable goalTable;
        GoalHeuristic heuristic;
        DeadlockDetector deadlocks;
        FeatureTree tree;
        std::int64_t work = 0;
        NodeId meeting = kNoNode;
    };

    Half m_forward;
    Half m_backward;
};

} // namespace triptych::colorban::solver
