#pragma once

#include "core/colorban/difficulty/rating.h"
#include "core/colorban/suggestions/alteration.h"

namespace triptych::colorban {

/// A variant of the author's level. One that is offered has a difficulty, and a solution in `rating.moves`.
struct Suggestion {
    Board board;
    /// This is set if the board was made from the author's by one change.
    std::optional<Alteration> alteration;
    /// The cells in which it differs from the author's board, in reading order.
    std::vector<QPoint> cells;
    Rating rating;
    /// A hash of the board's `levelKey`.
    QByteArray key;
};

/// What a wall on a cell, or none if it has one, would do to the level.
struct WallEffect {
    enum class Kind { Harder, Easier, Same, Winnable, Lost, Undecided };

    QPoint cell;
    Kind kind = Kind::Undecided;
    /// The change of the rounded difficulty, as a suggestion gives it. With `Winnable`, it is the difficulty itself.
    double amount = 0;
};

} // namespace triptych::colorban
