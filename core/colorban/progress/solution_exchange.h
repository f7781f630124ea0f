#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/progress/level_progress.h"

#include <stop_token>

namespace triptych::colorban {

/// A .sok file with a player's solutions.
struct ExportedSolutions {
    QByteArray bytes;
    int levels = 0;
};

/// Writes each level of the collection that has been won, with its title, its author and its best wins.
ExportedSolutions exportSolutions(ProgressStore& store, const CollectionSnapshot& levels, const std::stop_token& stop);

/// What an import of solutions came to.
struct ImportedSolutions {
    int winning = 0;
    /// These are those of the winning ones that were a first win or bettered a best.
    int better = 0;
    int notWinning = 0;
};

/// Replays each playpath of `source`, and remembers those that win. A .sok file cannot name a game, so each is also
/// tried on the levels of `played` that have the same board, under their own rules.
ImportedSolutions importSolutions(ProgressStore& store, const CollectionSnapshot& source,
                                  const CollectionSnapshot& played, const std::stop_token& stop);

/// Adds the wins that the map does not have yet to its playpaths.
Result<Edits> storeWins(const CollectionSnapshot& snapshot, int index, const BestWins& wins);

} // namespace triptych::colorban
