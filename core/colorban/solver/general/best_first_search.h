#pragma once

#include "core/colorban/solver/general/estimator.h"
#include "core/colorban/solver/general/successors.h"
#include "core/colorban/solver/search/bucket_queue.h"

namespace triptych::colorban::solver {

/// Looks for any solution, in any game. Positions wait in the order of a weighted sum.
class BestFirstSearch final : public Search {
public:
    struct Weights {
        /// For each step that the pieces are from home.
        int distance;
        /// For each doubling of the positions that differ from this one only in their heroes.
        int repeats;
        /// For each interaction from the start.
        int depth;
        /// How much later a position's walks are tried than its interactions.
        int walks;
    };

    BestFirstSearch(const Engine& start, StepTableCache& cache, Weights weights, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override;
    std::size_t positions() const override { return m_table.size(); }
    std::size_t bytes() const override;

private:
    struct Node {
        NodeId parent;
        HeroAction action;
        int rank;
        std::uint16_t depth;
        bool interactionsTried;
    };

    void offer(NodeId parent, HeroAction action, Key key);

    Weights m_weights;
    bool m_walksMatter;
    Successors m_successors;
    Estimator m_estimator;
    PositionTable m_table;
    ChunkedArray<Node> m_nodes;
    BucketQueue m_open;
    std::vector<HeroAction> m_actions;
};

} // namespace triptych::colorban::solver
