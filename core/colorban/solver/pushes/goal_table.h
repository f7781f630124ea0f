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

    const SokobanLevel& level() const { return m_level; }
    SearchDirection direction() const { return m_direction; }
    /// Returns the cells on which the boxes stand when a search in this direction begins.
    const std::vector<FloorCell>& origins() const {
        return m_direction == SearchDirection::Forward ? m_level.boxes : m_level.targets;
    }
    const std::vector<FloorCell>& goals() const {
        return m_direction == SearchDirection::Forward ? m_level.targets : m_level.boxes;
    }
    const CellSet& goalSet() const { return m_goalSet; }
    /// Returns the cells from which a box can reach a goal. The others are dead cells.
    const CellSet& live() const { return m_live; }
    /// Returns, for each goal, the steps that a box needs from this cell on an empty board.
    const Assignment::Cost* distances(FloorCell cell) const { return m_distances.data() + cell * goals().size(); }
    /// Returns the least of the cell's distances.
    int nearest(FloorCell cell) const { return m_nearest[cell]; }
    std::size_t bytes() const { return m_distances.size() * sizeof(Assignment::Cost); }

    /// These two return where the box and the hero end up, when the hero pushes or pulls it from `side`.
    FloorCell boxAfter(FloorCell box, int side) const {
        return m_level.next[box][m_direction == SearchDirection::Forward ? opposite(side) : side];
    }
    FloorCell heroAfter(FloorCell box, int side) const { return m_level.next[boxAfter(box, side)][side]; }
    /// Tells whether there is room for that push or pull, and the box stays off dead cells.
    bool canStep(const Position& position, FloorCell box, int side) const {
        const FloorCell to = boxAfter(box, side);
        return position.isFree(m_level.next[box][side]) && m_live.has(to) &&
               position.isFree(m_direction == SearchDirection::Forward ? to : m_level.next[to][side]);
    }
    /// Tells whether every box of the position is on a goal.
    bool allOnGoals(const Position& position) const {
        return position.boxSet().countShared(m_goalSet) == std::ssize(position.boxes());
    }

private:
    const SokobanLevel& m_level;
    SearchDirection m_direction;
    CellSet m_goalSet;
    CellSet m_live;
    std::vector<Assignment::Cost> m_distances;
    std::vector<Assignment::Cost> m_nearest;
};

} // namespace triptych::colorban::solver
