#pragma once

#include "core/colorban/generator/starts/search_room.h"

#include <functional>

namespace triptych::colorban::generator {

/// `places` has the place of each of the room's pieces. If `walkerIsHome`, the position is won only with the walker on
/// a target of his. Returning false ends the listing.
using WonPositionVisitor = std::function<bool(std::span<const quint16> places, bool walkerIsHome)>;

/// Lists the ways to place the room's pieces so that the map is won. Pieces of one breed are not told apart. It returns
/// false if the visitor ended the listing, or if it gave up after placing a piece `mostSteps` times.
bool forEachWonPosition(const Engine& engine, const SearchRoom& room, size_t mostSteps,
                        const WonPositionVisitor& visit);

} // namespace triptych::colorban::generator
