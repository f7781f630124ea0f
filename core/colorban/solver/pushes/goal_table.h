#pragma once

#include "core/colorban/solver/pushes/position.h"
#include "core/colorban/solver/search/assignment.h"

namespace triptych::colorban::solver {

/// The goals of a search in one direction, and each cell's distance to each of them. Forward, the goals are the
/// targets. Backward, they are the cells on which the boxes start.
class GoalTable {
public:
    static constexpr Assignment::Cost kUnreachable = 0xFFFF;

    GoalTable(const SokobanLevel& level, SearchDirection direction, WorkMeter& meter);
    /// Makes a table for other goals than the level's own.
    GoalTable(const SokobanLevel& level, SearchDirection direction, std::vector<FloorCell> goals, WorkMeter& meter);

    const SokobanLevel& level() const { return m_level; }
    SearchDirection direction() const { return m_direction; }
    /// Returns the cells on which the boxes stand when a search in this direction begins.
    const std::vector<FloorCell>& origins() const {
        return m_direction == SearchDirection::Forward ? m_level.boxes : m_level.targets;
    }
    const std::vector<FloorCell>& goals() const { return m_goals; }
    /// Returns the length of a row of distances. It has a 0 for each box that needs no goal.
    std::size_t columns() const { return m_columns; }
    const CellSet& goalSet() const { return m_goalSet; }
    /// Returns the cells on which a box may stand: those from which it can reach a goal, or all if there are boxes to
    /// spare. The others are dead cells.
    const CellSet& live() const { return m_live; }
    /// Returns, for each goal, the steps that a box needs from this cell on an empty board. The level's wall has a
    /// row of zeros, which stands for the box that a spare goal does not need.
    const Assignment::Cost* distances(FloorCell cell) const { return m_distances.data() + cell * m_columns; }
    /// Returns the least of the cell's distances.
    int nearest(FloorCell cell) const { return m_nearest[cell]; }
    std::size_t bytes() const { return m_distances.size() * sizeof(Assignment::Cost); }

private:
    const SokobanLevel& m_level;
    SearchDirection m_direction;
    std::vector<FloorCell> m_goals;
    std::size_t m_columns;
    CellSet m_goalSet;
    CellSet m_live;
    std::vector<Assignment::Cost> m_distances;
    std::vector<Assignment::Cost> m_nearest;
};

} // namespace triptych::colorban::solver
