#include "core/colorban/solver/features/spreading_heuristic.h"

namespace triptych::colorban::solver {

// A cell's distance is the mean over the origins from which a box can come to it.
SpreadingHeuristic::SpreadingHeuristic(const GoalTable& opposite)
    : m_origins(opposite.goalSet()), m_distances(opposite.level().size()) {
    forEachCell(opposite.live().words(), [&](FloorCell cell) {
        int sum = 0;
        int count = 0;
        for (const int distance : std::span(opposite.distances(cell), opposite.goals().size())) {
            sum += distance == GoalTable::kUnreachable ? 0 : distance;
            count += distance != GoalTable::kUnreachable;
        }
        m_distances[cell] = sum / std::max(1, count);
    });
}

void SpreadingHeuristic::ratePosition(const Position& position, Features& features) {
    for (const FloorCell box : position.boxes()) {
        features.remaining += m_origins.has(box);
        features.distance -= m_distances[box];
    }
}

void SpreadingHeuristic::rateRuns(const Position& /*position*/, std::span<RatedRun> runs) {
    for (RatedRun& rated : runs) {
        rated.features.remaining += int(m_origins.has(rated.run.to)) - int(m_origins.has(rated.run.from));
        rated.features.distance -= m_distances[rated.run.to] - m_distances[rated.run.from];
    }
}

} // namespace triptych::colorban::solver
