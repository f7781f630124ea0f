#include "core/colorban/solver/features/exit_heuristic.h"

namespace triptych::colorban::solver {

ExitHeuristic::ExitHeuristic(const GoalTable& goalTable, CellSet exits)
    : m_exits(std::move(exits)), m_distances(goalTable.level().size(), goalTable.level().size()) {
    const std::vector<FloorCell>& starts = goalTable.goals();
    for (int cell = 0; cell < goalTable.level().size(); ++cell) {
        for (std::size_t i = 0; i < starts.size(); ++i) {
            if (m_exits.has(starts[i]))
                m_distances[cell] = std::min<int>(m_distances[cell], goalTable.distances(FloorCell(cell))[i]);
        }
    }
}

void ExitHeuristic::ratePosition(const Position& position, Features& features) {
    features.remaining = int(position.boxes().size());
    for (const FloorCell box : position.boxes())
        features.distance += m_distances[box];
}

void ExitHeuristic::rateRuns(const Position& /*position*/, std::span<RatedRun> runs) {
    for (RatedRun& rated : runs) {
        rated.run.leavesBoard = m_exits.has(rated.run.to);
        rated.features.distance += m_distances[rated.run.to] - m_distances[rated.run.from];
        rated.features.remaining -= rated.run.leavesBoard;
    }
}

} // namespace triptych::colorban::solver
