#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban::generator {

/// The part of a board that its heroes are connected to, as a backward search sees it. Its cells are called places, and
/// are numbered as CellBits needs. Movers outside it never move.
struct SearchRoom {
    static constexpr int kNone = -1;

    explicit SearchRoom(const Engine& engine);

    int offset(Direction direction) const { return std::array{-1, 1, -stride, stride}[static_cast<size_t>(direction)]; }
    int placeCount() const { return static_cast<int>(cellOfPlace.size()); }

    int stride = 1;
    /// These two convert between places and the engine's cells. They give kNone for what is not in the room.
    std::vector<int> cellOfPlace;
    std::vector<int> placeOfCell;
    /// The room's only hero, or kNone if there are several. A search knows only the area that he can walk in.
    int walker = kNone;
    /// The other movers in the room. Those of one breed are next to each other.
    std::vector<int> pieces;
    /// How many of the room's movers must be home for a win.
    int homesToWin = 0;
};

} // namespace triptych::colorban::generator
