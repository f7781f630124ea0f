#pragma once

#include "core/bowling/course/model/part.h"
#include "core/bowling/course/parts/stretch.h"

namespace triptych::bowling {

/// One point of a track's outline as it is cut across, with the strip that leads from it to the next.
struct SectionPoint {
    enum class Strip { Lane, Gutter, Rail, Side, Underside };

    Vec2 at{}; ///< To the right of the station, and up.
    Strip strip = Strip::Lane;
    int board = 0; ///< A lane's strips are counted from the left.
};

/// Returns the outline at a station: across the top from left to right, and back underneath. It has the same number
/// of points at each station of a track, so that its stretches join with no crack.
std::vector<SectionPoint> sectionAt(const Part& track, const Station& station, bool coarse);
/// Returns how far the track reaches to each side of its middle, with gutters and rails.
double halfBreadthAt(const Part& track, const Station& station);

} // namespace triptych::bowling
