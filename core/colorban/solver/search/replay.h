#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// The presses as moves of the engine's heroes, up to the first that is refused.
std::vector<Move> movesOf(Engine engine, std::span<const CellMove> cellMoves);

/// The counts of the moves up to the first won position. Nothing if they get to none.
std::optional<Counts> countsToWin(Engine engine, std::span<const Move> moves);

} // namespace triptych::colorban::solver
