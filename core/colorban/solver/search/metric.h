#pragma once

namespace triptych::colorban {

/// What a shortest solution has the fewest of. In any game, "pushes" are its interactions.
enum class Metric { Moves, Pushes };

} // namespace triptych::colorban
