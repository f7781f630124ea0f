#pragma once

#include "core/colorban/solver/features/packing_heuristic.h"

namespace triptych::colorban::solver {

/// Searches forward along a packing order. While the order is incomplete the planning goes on, and a better order
/// starts the forward search again.
class PackingSearch final : public Search {
public:
    PackingSearch(const SokobanLevel& level, Exits exits, int seed, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override;
    std::size_t positions() const override {
        return m_planner.positions() + m_earlierPositions + (m_tree ? m_tree->table().size() : 0);
    }
    std::size_t bytes() const override;

private:
    void plan();

    int m_seed;
    GoalTable m_goalTable;
    DeadlockDetector m_deadlocks;
    PackingPlanner m_planner;
    std::optional<PackingHeuristic> m_heuristic;
    std::optional<FeatureTree> m_tree;
    std::int64_t m_planUntil;
    int m_boxesUnplanned = 0;
    std::size_t m_earlierPositions = 0;
    NodeId m_won = kNoNode;
};

} // namespace triptych::colorban::solver
