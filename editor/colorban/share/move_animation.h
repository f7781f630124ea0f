#pragma once

#include "editor/colorban/share/maps_to_share.h"
#include "editor/render/animation.h"

namespace triptych::colorban {

/// Returns an export that writes a GIF of these moves on the first of the maps, up to the first that is refused.
/// With no moves it shows the shortest stored solution, or else one that a short search finds.
Result<PreparedExport> prepareMoveAnimation(const MapsToShare& shared, const std::vector<Move>& moves,
                                            const AnimationOptions& options, const QString& path);

} // namespace triptych::colorban
