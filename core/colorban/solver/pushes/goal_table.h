#pragma once

#include "core/colorban/solver/pushes/position.h"
#include "core/colorban/solver/search/assignment.h"

namespace triptych::colorban::solver {

/// A level as one way of searching sees it: where the boxes begin, where they must go, and how far that is.
class GoalTable {
public:
    static constexpr Assignment::Cost kUnreachable = 0xFFFF;

    GoalTable(const SokobanLevel& level, SearchDirection direction, WorkMeter& meter);

    const SokobanLevel& level() const { return m_level; }
    SearchDirection direction() const { return m_direction; }
    const std::vector<FloorCell>& origins() const {
        return m_direction == SearchDirection::Forward ? m_level.boxes : m_level.targets;
    }
    const std::vector<FloorCell>& goals() const {
        return m_direction == SearchDirection::Forward ? m_level.targets : m_level.boxes;
    }
    const CellSet& goalSet() const { return m_goalSet; }
    /// The cells from which a box can reach a goal. The others are dead cells.
    const CellSet& live() const { return m_live; }
    /// For each goal, the steps that a box needs from here on an empty board.
    const Assignment::Cost* distances(FloorCell cell) const { return m_distances.data() + cell * goals().size(); }
    int nearest(FloorCell cell) const { return m_nearest[cell]; }
    std::size_t bytes() const { return m_distances.size() * sizeof(Assignment::Cost); }

    /// Where a box and the hero end up, when the hero steps it from `side`.
    FloorCell boxAfter(FloorCell box, int side) const {
        return m_level.next[box][m_direction == SearchDirection::Forward ? opposite(side) : side];
    }
    FloorCell heroAfter(FloorCell box, int side) const { return m_level.next[boxAfter(box, side)][side]; }
    /// Whether there is room for that step, and the box stays off dead cells.
    bool canStep(const Position& position, FloorCell box, int side) const {
        const FloorCell to = boxAfter(box, side);
        return position.isFree(m_level.next[box][side]) && m_live.has(to) &&
               position.isFree(m_direction == SearchDirection::Forward ? to : m_level.next[to][side]);
    }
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
