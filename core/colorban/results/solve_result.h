#pragma once

#include "core/colorban/diagnosis/loss_reason.h"
#include "core/colorban/difficulty/rating.h"
#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/levels/solution_figures.h"

namespace triptych::colorban {

/// What Solve All has found out about one level.
struct SolveResult {
    Solution solution;
    SolutionFigures figures;
    /// Of this, only what its figure and its sentence are made of outlives the program.
    Rating rating;
    /// Why the level cannot be won. Of its cells, only their numbers outlive the program.
    std::optional<LossReason> loss;

    /// Says in one sentence what makes the level hard, or why it cannot be won. It may be empty.
    QString sentence(bool inSokobanWords) const;
};

/// Solves the map within the limits, shortens the solution a little, and rates it. A map with a fault is not decided.
SolveResult solveAndRate(const CollectionSnapshot& snapshot, int index, const SolveOptions& limits,
                         const std::stop_token& stop = {});

} // namespace triptych::colorban
