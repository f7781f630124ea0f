#pragma once

#include "core/colorban/solver/pushes/goal_table.h"
#include "core/colorban/solver/pushes/regions.h"

namespace triptych::colorban::solver {

/// Finds a "PI-corral": one that must be opened, whose boxes can only be pushed inward, and all of whose pushes the
/// hero can make now. Any solution can be reordered to start with one of them, with no more pushes than before, so
/// the other boxes need not be tried.
class PiCorral {
public:
    PiCorral(const GoalTable& goalTable, WorkMeter& meter);

    /// Returns the boxes of the PI-corral with the fewest pushes, or all boxes if there is no such corral.
    const std::vector<FloorCell>& boxesToTry(const Position& position, const Regions& regions);

private:
    std::optional<int> countPushes(const Position& position, const Regions& regions, int region);
    void include(const Position& position, const Regions& regions, FloorCell cell);

    const GoalTable& m_goalTable;
    WorkMeter& m_meter;
    CellSet m_inside;
    std::vector<FloorCell> m_barrier;
    std::vector<FloorCell> m_best;
    bool m_unfinished = false;
};

} // namespace triptych::colorban::solver
