#pragma once

#include "core/colorban/solver/features/heuristic.h"

namespace triptych::colorban::solver {

/// Progress is boxes that have left the cells on which they began, and the further the better.
class SpreadingHeuristic final : public Heuristic {
public:
    /// The table is that of the opposite direction, whose goals are where this search's boxes begin.
    explicit SpreadingHeuristic(const GoalTable& opposite);

    void ratePosition(const Position& position, Features& features) override;
    void rateRuns(const Position& position, std::span<RatedRun> runs) override;

private:
    CellSet m_origins;
    std::vector<int> m_distances;
};

} // namespace triptych::colorban::solver
