#pragma once

#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// The fewest steps that take each box, but the spare ones, to a goal of its own, if no box were in another's way.
class MatchingBound {
public:
    MatchingBound(const GoalTable& goalTable, WorkMeter& meter);

    /// Returns the bound. On a huge level, even `GoalTable::kUnreachable` or more does not prove a deadlock.
    std::int64_t of(const Position& position);
    /// Returns a cell's price, after of(). Moving a box changes the bound by at least the difference of two prices.
    std::int64_t price(FloorCell cell) const { return m_assignment.price(m_goalTable.distances(cell)); }

private:
    const GoalTable& m_goalTable;
    WorkMeter& m_meter;
    Assignment m_assignment;
    std::vector<FloorCell> m_rows;
    CellSet m_inRows;
};

} // namespace triptych::colorban::solver
