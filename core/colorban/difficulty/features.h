#pragma once

#include <optional>

namespace triptych::colorban {

/// What makes a map hard. With `None`, nothing does.
enum class Cause { None, Changes, Detours, Traps, Wandering, Hindrance };

/// What only a look at all positions of a map can tell. Interactions that lose at a glance count nowhere in it.
struct PlayFeatures {
    /// Minus the logarithm of the chance that a player who interacts at random wins.
    double surprise = 0;
    /// The sum of the logarithms of how many interactions there are to choose from, along the best solution.
    double choices = 0;
    /// The interactions of the best solution that take the boxes further from their targets.
    int detours = 0;
    /// The interactions on offer along the best solution that bring them nearer, and those of them that lose.
    int tempting = 0;
    int traps = 0;
};

/// What a difficulty is made of.
struct Features {
    /// The changes of piece in the best solution found.
    int changes = 0;
    /// Those of the changes that go back to a piece which has been moved before.
    int returns = 0;
    /// The fewest interactions found in any solution.
    int interactions = 0;
    /// An estimate lacks these.
    std::optional<PlayFeatures> play;
};

} // namespace triptych::colorban
