#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/solver/solver.h"

namespace triptych::colorban {

/// What is known so far of whether a map can be won.
struct Judgement {
    Solution solution;
    QByteArray moves; ///< the solution, as a playpath has it
    SolveProgress progress;
    bool searching = true; ///< for a verdict, or for a shorter solution
};

/// Returns the index of the shortest of these playpaths that wins, or -1 if none does.
int bestWinner(const Board& board, const Game& game, const QByteArrayList& playpaths);

/// Returns the moves of each of a map's playpaths.
QByteArrayList storedMoves(const CollectionSnapshot& snapshot, int index);

/// Reports the progress, then a verdict, and then looks for a shorter solution for `shorteningTime`, or up to the work
/// limit if there is one. It tries the `candidates` first. The last report is the only one that is not `searching`.
void judge(const Board& board, const Game& game, const QByteArrayList& candidates, SolveOptions options,
           std::chrono::duration<double> shorteningTime, const std::stop_token& stop,
           const std::function<void(Judgement)>& report);

/// Searches from nothing, so that the effort is the map's own. The solution is then the better of the one found and the
/// best of the `stored` ones, shortened for `shorteningTime`.
Solution assess(const Board& board, const Game& game, const QByteArrayList& stored, SolveOptions options,
                std::chrono::duration<double> shorteningTime, const std::stop_token& stop);

} // namespace triptych::colorban
