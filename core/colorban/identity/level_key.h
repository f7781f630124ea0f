#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"

#include <QByteArray>
#include <QPoint>

namespace triptych::colorban {

/// Returns bytes that are equal for two maps if they play the same: turned, mirrored, with other decoration outside the
/// walls, or with a hero elsewhere in the area that it can walk. Of the game, only the rules for the pieces on the
/// board count. The bytes may differ from one version or machine to another.
QByteArray levelKey(const Board& board, const Game& game);

/// What tells a level from all others, and its copies from each other.
struct LevelIdentity {
    /// A digest of the `levelKey`. It is empty for a board with no hero, which is no level yet and has no duplicates.
    QByteArray digest;
    /// The steps on this copy that are one to the right and one down in the canonical form.
    QPoint across;
    QPoint down;
    /// This is equal for two copies whose heroes stand on the same cells.
    size_t heroPlaces = 0;
};

/// Returns the identity of the board in that game. Two levels are duplicates if their digests are equal and not empty.
LevelIdentity identityOf(const Board& board, const Game& game);

} // namespace triptych::colorban
