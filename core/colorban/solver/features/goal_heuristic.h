#pragma once

#include "core/colorban/solver/features/heuristic.h"
#include "core/colorban/solver/pushes/matching_bound.h"

namespace triptych::colorban::solver {

/// What a heuristic counts as remaining.
enum class Measure { BoxesOnGoals, Distance };

/// Progress in no set order: boxes on goals, or the distance of a matching of boxes to goals.
class GoalHeuristic final : public Heuristic {
public:
    GoalHeuristic(const GoalTable& goalTable, Measure measure, WorkMeter& meter);

    Key aim() const override { return m_goalTable.goalSet().words(); }
    void ratePosition(const Position& position, Features& features) override;
    void rateRuns(const Position& position, std::span<RatedRun> runs) override;

private:
    std::int64_t price(FloorCell cell);
    int distanceBand(int distance) const;

    const GoalTable& m_goalTable;
    WorkMeter& m_meter;
    bool m_byDistance;
    int m_firstDistance = 0;
    MatchingBound m_bound;
    CellSet m_priced;
    std::vector<std::int64_t> m_prices;
};

} // namespace triptych::colorban::solver
