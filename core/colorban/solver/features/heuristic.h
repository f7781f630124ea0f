#pragma once

#include "core/colorban/solver/pushes/box_run.h"
#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// Tells a feature search what counts as progress: it fills in `remaining`, `outOfPlan` and `distance`.
class Heuristic {
public:
    Heuristic() = default;
    Heuristic(const Heuristic&) = delete;
    Heuristic& operator=(const Heuristic&) = delete;
    virtual ~Heuristic() = default;

    /// Returns the cells that the boxes should come to, as a bit board. It is empty if there are none.
    virtual Key aim() const { return {}; }
    /// Fills in the features of a position, and remembers it for rateRuns().
    virtual void ratePosition(const Position& position, Features& features) = 0;
    /// Rates the runs of one box from the position last rated. They come with that position's features.
    virtual void rateRuns(const Position& position, std::span<RatedRun> runs) = 0;
};

} // namespace triptych::colorban::solver
