#pragma once

#include "core/colorban/solver/pushes/box_paths.h"
#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// Finds positions in which the boxes cannot each have a goal of their own, with frozen boxes as walls.
class MatchingDeadlock {
public:
    MatchingDeadlock(const GoalTable& goalTable, WorkMeter& meter);

    /// Tells whether more boxes are left without a goal than can be spared. `frozen` holds those of the boxes that can
    /// never move again.
    bool isDeadlock(Key boxes, Key frozen);
    std::size_t bytes() const { return m_frozenSets.bytes() + m_reaches.size() * m_tableWords * sizeof(Word); }

private:
    const Word* reachTable(Key frozen);
    bool assign(FloorCell box, const Word* table);

    const GoalTable& m_goalTable;
    WorkMeter& m_meter;
    BoxPaths m_paths;
    Position m_frozen;
    std::size_t m_goalWords;
    std::size_t m_tableWords;
    PositionTable m_frozenSets;
    /// For each set of frozen boxes, and each cell, one bit for each goal in reach.
    std::vector<std::vector<Word>> m_reaches;
    std::vector<FloorCell> m_holders;
    std::vector<Word> m_vacant;
    std::vector<Word> m_tried;
};

} // namespace triptych::colorban::solver
