#pragma once

#include "core/colorban/identity/level_key.h"
#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/levels/solution_figures.h"

namespace triptych::colorban {

/// A stored playpath that wins.
struct StoredSolution {
    int playpath = 0; ///< its index in `CollectionSnapshot::playpaths`
    SolutionFigures figures;
    std::vector<Move> moves;
};

/// Replays the map's playpaths on `level`, which must be that map's, and returns those that win.
std::vector<StoredSolution> storedSolutions(const CollectionSnapshot& snapshot, int index, const Level& level);

/// What the list of levels shows, sorts and filters by, as far as it takes a look at the board.
struct LevelFacts {
    QSize size{0, 0}; ///< without the bare floor round the level
    int boxes = 0;
    /// The figures of the stored solution with the fewest moves, and of the one with the fewest pushes.
    std::optional<SolutionFigures> fewestMoves;
    std::optional<SolutionFigures> fewestPushes;
    LevelIdentity identity;
};

/// Reads one map's board, and replays its playpaths.
LevelFacts factsOf(const CollectionSnapshot& snapshot, int index);
/// Returns the identity of a level, which is empty if the level has a fault.
LevelIdentity identityOf(const Level& level);

} // namespace triptych::colorban
