#include "core/colorban/suggestions/soundness.h"

#include "core/colorban/identity/areas.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

/// Returns the cells, in ascending order, at which the heroes' room ends without a wall.
std::vector<int> gapsOf(const Board& board, const Engine& engine) {
    std::vector<int> starts;
    for (const int hero : engine.heroes()) {
        if (engine.isInPlay(engine.positions()[hero]))
            starts.push_back(engine.positions()[hero]);
    }
    std::vector<int> gaps = cellsConnectedTo(engine, std::move(starts), [](int) { return true; });
    std::erase_if(gaps, [&](int cell) {
        return std::ranges::all_of(kDirections, [&](Direction direction) {
            const int next = cell + engine.offset(direction);
            return engine.isInPlay(next) || board.cells.valueOr(engine.pointOf(next), Cell()).hasBlackWall();
        });
    });
    std::ranges::sort(gaps);
    return gaps;
}

} // namespace

bool isSoundVariant(const Board& variant, const Board& original, const Game& game) {
    const Engine before(original, game);
    const Engine after(variant, game);
    bool keepsCellsInPlay = true;
    forEachPoint(variant.cells.bounds(), [&](QPoint point) {
        const bool shouldBeInPlay = !variant.cells[point].hasBlackWall() &&
                                    (before.isInPlay(before.cellAt(point)) || original.cells[point].hasBlackWall());
        keepsCellsInPlay = keepsCellsInPlay && after.isInPlay(after.cellAt(point)) == shouldBeInPlay;
    });
    if (!keepsCellsInPlay || after.isWon())
        return false;
    // A board that is open already, as one without `#` is meant to be, has its edges for walls.
    const std::vector<int> oldGaps = gapsOf(original, before);
    return (!original.walled && !oldGaps.empty()) || std::ranges::includes(oldGaps, gapsOf(variant, after));
}

} // namespace triptych::colorban
