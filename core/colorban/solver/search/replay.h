#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// Returns the moves with each hero named by its number, up to the first move that the rules refuse.
std::vector<Move> movesOf(Engine engine, std::span<const CellMove> cellMoves);

/// Returns the counts of the moves up to the first won position, or nothing if they reach none.
std::optional<Counts> countsToWin(Engine engine, std::span<const Move> moves);

} // namespace triptych::colorban::solver
