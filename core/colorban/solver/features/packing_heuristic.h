#pragma once

#include "core/colorban/solver/features/packing_planner.h"

namespace triptych::colorban::solver {

/// Progress is the latest phase of a packing order whose cells all hold boxes.
class PackingHeuristic final : public Heuristic {
public:
    PackingHeuristic(const GoalTable& goalTable, const PackingOrder& order, WorkMeter& meter);

    Key aim() const override { return m_goalTable.goalSet().words(); }
    void ratePosition(const Position& position, Features& features) override;
    void rateRuns(const Position& position, std::span<RatedRun> runs) override;

private:
    struct Phase {
        CellSet cells;
        std::vector<FloorCell> list;
        /// In the position last rated: how many of the cells are empty, and one of those.
        int missing = 0;
        FloorCell gap = 0;
    };

    void countLastPhases(const Position& position, int phase, FloorCell except);
    int outOfPlan(int phase, int extraLastPhase) const;

    const GoalTable& m_goalTable;
    WorkMeter& m_meter;
    std::vector<Phase> m_phases;
    /// For each cell, the last phase that a box there can still be brought in for.
    std::vector<int> m_lastPhases;
    std::vector<int> m_boxesDue;
    std::vector<int> m_phaseIfFilled;
};

} // namespace triptych::colorban::solver
