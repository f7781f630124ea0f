#pragma once

#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// Finds the boxes that can never move again.
class FreezeDeadlock {
public:
    explicit FreezeDeadlock(const GoalTable& goalTable) : m_goalTable(goalTable), m_frozen(goalTable.level()) {}

    /// Tells whether a box is frozen off its goal.
    bool isDeadlock(const Position& position);
    /// Returns the frozen boxes that the last isDeadlock() found.
    Position& frozen() { return m_frozen; }

private:
    const GoalTable& m_goalTable;
    Position m_frozen;
};

} // namespace triptych::colorban::solver
