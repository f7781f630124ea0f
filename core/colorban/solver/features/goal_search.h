#pragma once

#include "core/colorban/solver/features/goal_heuristic.h"
#include "core/colorban/solver/features/tree_search.h"

namespace triptych::colorban::solver {

/// Searches straight for the goals, in no set order: forward for the targets, or backward for the start.
class GoalSearch final : public TreeSearch {
public:
    GoalSearch(std::shared_ptr<SharedKnowledge> shared, SearchDirection direction, Measure measure, const Style& style,
               const WorkMeter& limits)
        : TreeSearch(std::move(shared), limits), m_goalTable(knowledge().goalTable(direction, meter())),
          m_heuristic(*m_goalTable, measure, meter()),
          m_tree(knowledge(), direction, knowledge().meetingPlace(), m_heuristic, style, meter()) {}

    Outcome advance() override { return grow(m_tree); }
    std::size_t positions() const override { return m_tree.positions(); }
    std::size_t bytes() const override { return m_tree.bytes(); }

private:
    std::shared_ptr<const GoalTable> m_goalTable;
    GoalHeuristic m_heuristic;
    FeatureTree m_tree;
};

} // namespace triptych::colorban::solver
