#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"
#include "core/grid/selection.h"

#include <QRandomGenerator>

namespace triptych::colorban {

/// One change to a board.
struct Alteration {
    enum class Kind { AddWall, RemoveWall, MovePiece };

    Kind kind = Kind::AddWall;
    Breed piece = kBlackWall;
    /// This is where the wall is, or where the piece comes from.
    QPoint cell;
    /// This is where a moved piece goes.
    QPoint to;
};

/// Returns the board with that change.
Board altered(Board board, const Alteration& alteration);

/// Returns a black wall for each bare cell of the room, and the removal of each wall in it or beside it, in reading
/// order. None touches a locked cell. Some may open the room.
std::vector<Alteration> wallAlterations(const Board& board, const Game& game, const Selection& locked);

enum class MovedPieces { Movers, MoversAndTargets };

/// Returns the moves of one piece to a free cell of the room. The short ones come first, and those of one length are in
/// random order. None touches a locked cell. On a very large board the long ones are left out.
std::vector<Alteration> moveAlterations(const Board& board, const Game& game, const Selection& locked,
                                        MovedPieces pieces, QRandomGenerator& random);

/// Puts the changes in a random order, which is the same with every standard library.
void shuffleAlterations(std::span<Alteration> alterations, QRandomGenerator& random);

} // namespace triptych::colorban
