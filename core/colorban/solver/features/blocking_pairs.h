#pragma once

#include "core/colorban/solver/pushes/box_reach.h"
#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// Counts the pairs of boxes in which one keeps the other from reaching some goal.
class BlockingPairs {
public:
    BlockingPairs(const GoalTable& goalTable, WorkMeter& meter);

    /// Returns how many pairs a box on `cell` would form with the position's boxes other than `except`.
    int at(const Position& position, FloorCell cell, FloorCell except);
    /// Returns how many pairs the position has.
    int total(const Position& position);
    std::size_t bytes() const { return 2 * m_blocks.size() * m_known.words().size_bytes(); }

private:
    void learn(FloorCell cell);
    std::vector<std::uint8_t> goalsInReach(FloorCell obstacle);

    const GoalTable& m_goalTable;
    WorkMeter& m_meter;
    BoxReach m_reach;
    std::vector<std::uint8_t> m_openReach;
    CellSet m_known;
    std::vector<CellSet> m_blocks;
    std::vector<CellSet> m_blockedBy;
};

} // namespace triptych::colorban::solver
