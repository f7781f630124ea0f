#include "core/colorban/solver/features/goal_heuristic.h"

namespace triptych::colorban::solver {
namespace {

int clampedDistance(std::int64_t distance) {
    // The cap keeps sums of distances within an int.
    constexpr int kGreatestDistance = 1 << 20;
    return int(std::clamp<std::int64_t>(distance, 0, kGreatestDistance));
}

} // namespace

GoalHeuristic::GoalHeuristic(const GoalTable& goalTable, Measure measure, WorkMeter& meter)
    : m_goalTable(goalTable), m_meter(meter), m_byDistance(measure == Measure::Distance), m_bound(goalTable, meter),
      m_priced(goalTable.level()), m_prices(goalTable.level().size()) {
    m_firstDistance = clampedDistance(m_bound.of(Position(goalTable.level(), goalTable.origins())));
}

void GoalHeuristic::ratePosition(const Position& position, Features& features) {
    m_priced.clear();
    features.distance = clampedDistance(m_bound.of(position));
    features.remaining = m_byDistance ? distanceBand(features.distance)
                                      : int(std::min(position.boxes().size(), m_goalTable.goals().size())) -
                                            position.boxSet().countShared(m_goalTable.goalSet());
}

void GoalHeuristic::rateRuns(const Position& /*position*/, std::span<RatedRun> runs) {
    const CellSet& goals = m_goalTable.goalSet();
    for (RatedRun& rated : runs) {
        Features& features = rated.features;
        features.distance = clampedDistance(features.distance + price(rated.run.to) - price(rated.run.from));
        if (m_byDistance)
            features.remaining = distanceBand(features.distance);
        else
            features.remaining += int(goals.has(rated.run.from)) - int(goals.has(rated.run.to));
    }
}

std::int64_t GoalHeuristic::price(FloorCell cell) {
    if (!m_priced.has(cell)) {
        m_priced.add(cell);
        m_prices[cell] = m_bound.price(cell);
        // A price is one quick pass over a row of distances.
        constexpr int kGoalsPerWork = 4;
        m_meter.spend(std::ssize(m_goalTable.goals()) / kGoalsPerWork);
    }
    return m_prices[cell];
}

// The way from the start to the end is cut into as many bands as there are boxes.
int GoalHeuristic::distanceBand(int distance) const {
    const std::int64_t boxes = std::ssize(m_goalTable.goals());
    // Positions that are over twice as far from the end as the start is share one band.
    constexpr int kFarthest = 2;
    return int(std::min(distance * boxes / std::max<std::int64_t>(m_firstDistance, boxes), kFarthest * boxes));
}

} // namespace triptych::colorban::solver
