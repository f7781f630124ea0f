#pragma once

namespace triptych::colorban {

/// What makes a map hard. With `None`, nothing does.
enum class Cause { None, Changes, Detours, Traps, Wandering, Hindrance };

/// What a difficulty is made of.
struct Features {
    /// The changes of piece in the best solution found.
    int changes = 0;
    /// The fewest interactions found in any solution.
    int interactions = 0;
};

} // namespace triptych::colorban
