#pragma once

#include "core/colorban/suggestions/request.h"
#include "core/colorban/suggestions/suggestion.h"

namespace triptych::colorban {

/// What a search for suggestions has found so far.
struct Suggestions {
    /// The rating of the author's own board.
    Rating original;
    Want want = Want::Harder;
    /// The easiest comes first for `Easier`, else the hardest. No two are the same level.
    std::vector<Suggestion> best;
    /// Cells whose change would not leave a sound level have no entry.
    std::vector<WallEffect> walls;
    /// This is true once each cell that can have an entry in `walls` has one.
    bool hasAllWalls = false;
    /// How many variants were looked at, and how many there are. The total of a climb is 0.
    int tried = 0;
    int total = 0;

    /// Tells whether there can be none, since the want is to be harder or easier than a map that has no difficulty.
    bool lacksComparison() const { return !original.difficulty && (want == Want::Harder || want == Want::Easier); }
    /// Returns a figure that is the higher, the better a variant of this difficulty serves the want.
    double meritOf(double difficulty) const { return want == Want::Easier ? -difficulty : difficulty; }
    /// Tells whether a variant of this difficulty serves the want, and would be among the `count` best.
    bool hasPlaceFor(double difficulty, int count) const;
    /// Puts a rated variant into `best`, if it has a place there and its level is not there yet.
    void offer(const Suggestion& suggestion, int count);
};

/// A search calls this, on the thread that called it, whenever it has got further.
using SuggestionsReport = std::function<void(const Suggestions&)>;

} // namespace triptych::colorban
