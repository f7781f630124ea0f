#include "core/colorban/generator/starts/backward_search.h"

#include "core/colorban/generator/starts/bitboard_search.h"

namespace triptych::colorban::generator {
namespace {

template <int Words, int... MoreWords>
std::unique_ptr<BackwardSearch> searchInFewestWords(const Engine& engine, SearchRoom room, size_t mostPositions,
                                                    const std::function<bool()>& mustStop,
                                                    BackwardSearch::Breadth breadth) {
    if (room.placeCount() <= CellBits<Words>::kPlaces) {
        auto search = std::make_unique<BitboardSearch<Words>>(engine, std::move(room), mostPositions);
        search->run(mustStop, breadth);
        return search;
    }
    if constexpr (sizeof...(MoreWords) > 0)
        return searchInFewestWords<MoreWords...>(engine, std::move(room), mostPositions, mustStop, breadth);
    return nullptr;
}

} // namespace

std::unique_ptr<BackwardSearch> BackwardSearch::of(const Engine& engine, size_t mostPositions,
                                                   const std::function<bool()>& mustStop,
                                                   BackwardSearch::Breadth breadth) {
    SearchRoom room(engine);
    if (room.stride >= 64)
        return nullptr;
    // These hold rooms of 9 × 10, 12 × 13, 21 × 21 and 52 × 52 cells, with their walls.
    return searchInFewestWords<1, 2, 6, 40>(engine, std::move(room), mostPositions, mustStop, breadth);
}

} // namespace triptych::colorban::generator
