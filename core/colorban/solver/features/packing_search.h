#pragma once

#include "core/colorban/solver/features/packing_heuristic.h"
#include "core/colorban/solver/features/tree_search.h"

namespace triptych::colorban::solver {

/// Searches forward along a packing order. While the order is incomplete the planning goes on, and a better order
/// starts the forward search again.
class PackingSearch final : public TreeSearch {
public:
    PackingSearch(std::shared_ptr<SharedKnowledge> shared, Exits exits, const Style& planning, const Style& style,
                  const WorkMeter& limits);

    Outcome advance() override;
    std::size_t positions() const override {
        return m_planner.positions() + m_earlierPositions + (m_tree ? m_tree->positions() : 0);
    }
    std::size_t bytes() const override { return m_planner.bytes() + (m_tree ? m_tree->bytes() : 0); }

private:
    void plan();

    Style m_style;
    std::shared_ptr<const GoalTable> m_goalTable;
    PackingPlanner m_planner;
    std::optional<PackingHeuristic> m_heuristic;
    std::optional<FeatureTree> m_tree;
    std::int64_t m_planUntil;
    int m_boxesUnplanned = 0;
    std::size_t m_earlierPositions = 0;
};

} // namespace triptych::colorban::solver
