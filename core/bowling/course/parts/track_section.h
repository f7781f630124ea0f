#pragma once

#include "core/bowling/course/model/part.h"
#include "core/bowling/course/parts/stretch.h"

namespace triptych::bowling {

/// How finely a track is cut. The eye needs fewer faces than a rolling ball, and a drag must draw them all.
struct TrackDetail {
    int boards = 8; ///< The number of strips across the lane.
    int gutterStrips = 6;
    /// From one cut to the next, the surface may tip, swerve and twist by these angles, in radians.
    double tip = 0;
    double swerve = 0;
    double twist = 0;
    double bandLength = 2; ///< A stripe across the track is about this long, and has one cut or more.

    /// These return the detail of the world mesh, and of the collision mesh.
    static TrackDetail toShow(const Part& track);
    static TrackDetail toRollOn(const Part& track, bool isBanked);
};

/// One point of a track's outline as it is cut across, with the strip that leads from it to the next.
struct SectionPoint {
    enum class Strip { Lane, Gutter, Rail, Side, Underside };

    Vec2 at{}; ///< To the right of the station, and up.
    Strip strip = Strip::Lane;
    int board = 0; ///< A lane's strips are counted from the left.
};

/// Returns the outline at a station: across the top from left to right, and back underneath. It has the same number
/// of points at each station of a track, so that its stretches join with no crack.
std::vector<SectionPoint> sectionAt(const Part& track, const Station& station, const TrackDetail& detail);
/// Returns how far the track reaches to each side of its middle, with gutters and rails.
double halfBreadthAt(const Part& track, const Station& station);

} // namespace triptych::bowling
