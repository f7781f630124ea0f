#pragma once

#include "core/colorban/rules/engine.h"

#include <functional>
#include <memory>

namespace triptych::colorban::generator {

/// The positions of a room from which it can be won, found by playing backward from all won positions. They are
/// numbered from 0 in the order of their fewest runs. A run is a series of interactions with one piece.
///
/// The runs are exact for all built-in games, also if the search stopped early, provided that it could list all won
/// positions. It may overlook a chain of moves that only a home-made game allows, and the runs are then too many.
class BackwardSearch {
public:
    /// A `Sampled` search goes on from only a few positions of each depth. It gets deep even with many boxes, but its
    /// runs are then not the fewest.
    enum class Breadth { Full, Sampled };

    /// Searches the engine's room for its movers. The search ends after about `mostPositions`, or when `mustStop` gives
    /// true; it asks that about once in a millisecond. It returns nothing for a room of more than about 50 × 50 cells.
    static std::unique_ptr<BackwardSearch> of(const Engine& engine, size_t mostPositions,
                                              const std::function<bool()>& mustStop, Breadth breadth = Breadth::Full);
    virtual ~BackwardSearch() = default;

    virtual int size() const = 0;
    /// Tells whether the search has found all positions that can be won.
    virtual bool isComplete() const = 0;
    /// Returns the effort of the search, in positions. A position that needed the rules engine counts as several.
    virtual size_t work() const = 0;
    /// Returns how many cells of a won position hold a piece in every position, so that nothing ever leaves them.
    virtual int fixedPieces() const = 0;

    virtual int runsOf(int position) const = 0;
    /// Returns the engine's cell of each mover. A lone hero keeps his cell if that is in the right area.
    virtual std::vector<int> cellsOf(int position) const = 0;
    /// Returns the number of the position that has the movers on these cells, if the search has found it.
    virtual std::optional<int> find(std::span<const int> cells) const = 0;
    /// Returns moves that win from `cellsOf(position)` in its number of runs. Movers are numbered as in the engine.
    virtual std::vector<Move> solutionOf(int position) const = 0;
};

} // namespace triptych::colorban::generator
