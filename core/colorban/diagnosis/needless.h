#pragma once

#include "core/colorban/difficulty/rating.h"

namespace triptych::colorban {

/// What a map that can be won is no easier without. All of it can go at once: the map then takes as many changes and
/// interactions as before. The cells are in reading order.
struct Needless {
    /// Boxes that start at home go with their targets. The others are boxes that have no target to go to.
    std::vector<QPoint> boxes;
    /// Empty cells that can become walls.
    std::vector<QPoint> floor;
    /// This is false if a limit or a cancel left some boxes or cells untried.
    bool isComplete = true;

    bool isEmpty() const { return boxes.empty() && floor.empty(); }
};

/// Finds the needless boxes and floor, by taking them away one by one. `rating` is the board's own, made with these
/// options. It takes up to about ten times as long as the rating. A map that was not solved has nothing needless.
Needless findNeedless(const Board& board, const Game& game, const Rating& rating, const RatingOptions& options = {},
                      const std::stop_token& cancel = {});

/// Returns the board without the needless boxes, and with walls on the needless floor.
Board withoutNeedless(Board board, const Needless& needless);

} // namespace triptych::colorban
