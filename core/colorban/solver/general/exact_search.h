#pragma once

#include "core/colorban/solver/general/estimator.h"
#include "core/colorban/solver/general/successors.h"
#include "core/colorban/solver/search/bucket_queue.h"

namespace triptych::colorban::solver {

/// A* for the shortest solution, in any game.
class ExactSearch final : public Search {
public:
    /// With `within`, only those positions are visited, and the other metric breaks ties.
    ExactSearch(const Engine& start, StepTableCache& cache, Metric metric, const WorkMeter& limits,
                const PositionTable* within = nullptr);

    Outcome advance() override;
    std::vector<CellMove> solution() override;
    std::size_t positions() const override { return m_table.size(); }
    std::size_t bytes() const override;

private:
    struct Node {
        NodeId parent;
        HeroAction action;
        int moves;
        int pushes;
        /// Below 0 if the position is lost.
        int bound;
        bool won;
        bool closed;
    };

    void offer(Node node, Key key);
    std::pair<int, int> costOf(const Node& node) const;

    Metric m_metric;
    const PositionTable* m_within;
    bool m_walksMatter;
    Successors m_successors;
    Estimator m_estimator;
    PositionTable m_table;
    ChunkedArray<Node> m_nodes;
    BucketQueue m_open;
    NodeId m_won = kNoNode;
};

} // namespace triptych::colorban::solver
