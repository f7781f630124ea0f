#pragma once

#include "editor/colorban/share/maps_to_share.h"
#include "editor/share/share_offer.h"

namespace triptych::colorban {

/// Returns the web page, the zip and the animation of a collection. `current` holds the map that is shown, if there
/// is one, and `played` the line of moves in its play-test.
ShareOffers shareOffers(const MapsToShare& current, const LevelFile& file, const std::vector<Move>& played);

} // namespace triptych::colorban
