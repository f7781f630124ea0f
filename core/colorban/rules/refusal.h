#pragma once

#include "core/colorban/rules/breed.h"

#include <QPoint>
#include <functional>

namespace triptych::colorban {

/// Why a move was refused.
struct Refusal {
    enum class Reason : quint8 {
        OutOfPlay,    ///< `mover` would leave the cells in play
        Blocked,      ///< `met` stops `mover`
        OwnWall,      ///< `met` is a wall of the mover's colour
        OtherGround,  ///< `met` is a ground of another colour
        TooDeep,      ///< `mover` could move `met`, but the game's limit is reached
        NoRoomToPull, ///< `mover` backs into `met`, which it would have to pull as well
        Collision,    ///< two movers would end in one cell
    };

    Reason reason = Reason::OutOfPlay;
    Breed mover;
    Breed met;
    QPoint place; ///< the cell that `mover` could not enter; it may lie off the board
};

/// Returns a sentence that tells the player why. `label` names a breed, so that a dress can use its own names.
QString explain(const Refusal& refusal, const std::function<QString(Breed)>& label = breedLabel);

} // namespace triptych::colorban
