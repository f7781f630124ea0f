#pragma once

namespace triptych::colorban {

/// How the walls of a new level repeat. `Mirror` makes the left like the right, and `HalfTurn` makes the level look the
/// same upside down.
enum class Symmetry { None, Mirror, HalfTurn };

} // namespace triptych::colorban
