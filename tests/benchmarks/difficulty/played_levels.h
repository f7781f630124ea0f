#pragma once

#include "core/colorban/difficulty/rating.h"

namespace triptych::colorban {

/// A level that people played, with our rating of it.
struct PlayedLevel {
    QString collection;
    Board board;
    Game game;
    /// The share of its players who did not solve it.
    double failed = 0;
    Rating rating;
    /// The processor time that the rating took.
    double milliseconds = 0;
};

/// Reads and rates the corpus's levels the first time that it is called. There are none if the file is missing.
const std::vector<PlayedLevel>& playedLevels();

/// Returns the processor time of this program so far.
double processorMilliseconds();

} // namespace triptych::colorban
