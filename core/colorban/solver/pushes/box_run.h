#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"

namespace triptych::colorban::solver {

/// A run of pushes, or of pulls, that takes one box any distance.
struct BoxRun {
    FloorCell from;
    FloorCell to;
    /// Where the hero ends, seen from the box.
    std::uint8_t side;
    /// In the search for a packing order, a box leaves the board at the end of its run.
    bool leavesBoard;
};

/// The figures by which a feature search compares positions. Less is better in each.
struct Features {
    /// Steps of the heuristic's plan that are still to do.
    int remaining = 0;
    /// Boxes that the plan would shut in.
    int outOfPlan = 0;
    int regions = 0;
    /// Grows as boxes close passages, even where a way round is left.
    int clutter = 0;
    /// Pairs of boxes of which one is in the other's way.
    int blockings = 0;
    int distance = 0;
};

struct RatedRun {
    BoxRun run;
    Features features;
    /// The hero gets into a corral.
    bool explores;
};

} // namespace triptych::colorban::solver
