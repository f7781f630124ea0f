#pragma once

#include "core/colorban/solver/features/heuristic.h"

namespace triptych::colorban::solver {

/// Progress is boxes that have left the board. A box leaves when it is pulled to an exit.
class ExitHeuristic final : public Heuristic {
public:
    ExitHeuristic(const GoalTable& goalTable, CellSet exits);

    void ratePosition(const Position& position, Features& features) override;
    void rateRuns(const Position& position, std::span<RatedRun> runs) override;

private:
    CellSet m_exits;
    std::vector<int> m_distances;
};

} // namespace triptych::colorban::solver
