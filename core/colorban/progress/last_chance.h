#pragma once

#include "core/colorban/rules/play.h"
#include "core/colorban/solver/solver.h"

namespace triptych::colorban {

/// The last position of a game that is not known to be lost.
struct LastChance {
    /// This is the number of moves that lead to it.
    int place = 0;
    /// It is `Solved` if a way to win from there was found, and `Unsolvable` if even the start is lost.
    Verdict verdict = Verdict::Unknown;
};

/// Finds the position just before the move that lost the game, or the game's last position if that is not lost. Each
/// of its few searches has the limits of `options`.
LastChance lastChance(const Play& game, const SolveOptions& options, const std::stop_token& stop);

} // namespace triptych::colorban
