#include "core/colorban/solver/pushes/matching_bound.h"

namespace triptych::colorban::solver {

MatchingBound::MatchingBound(const GoalTable& goalTable, WorkMeter& meter)
    : m_goalTable(goalTable), m_meter(meter), m_assignment(int(goalTable.columns())),
      m_rows(goalTable.origins().size(), goalTable.level().wall()), m_inRows(goalTable.level()) {
    for (std::size_t row = m_rows.size(); row < goalTable.columns(); ++row)
        m_assignment.setRow(int(row), goalTable.distances(goalTable.level().wall()));
}

std::int64_t MatchingBound::of(const Position& position) {
    // A box that has not moved since the last call keeps its row, and with it its goal.
    int row = 0;
    for (const FloorCell box : position.boxes()) {
        if (m_inRows.has(box))
            continue;
        while (position.hasBox(m_rows[row]))
            ++row;
        m_rows[row] = box;
        m_assignment.setRow(row, m_goalTable.distances(box));
    }
    m_inRows = position.boxSet();
    return m_assignment.solve(m_meter);
}

} // namespace triptych::colorban::solver
