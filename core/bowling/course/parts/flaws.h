#pragma once

#include "core/bowling/course/parts/track_path.h"

namespace triptych::bowling {

/// Something wrong with a part that has a place in space, where the view marks it.
struct Flaw {
    enum class Kind { Fold, Crossing, CrossedOutline, NoGround };

    Kind kind = Kind::Fold;
    Vec3 place{};
    int point = -1; ///< This is the nearest of the part's points, if it has any.
};

/// Returns where a track bends too tightly for its width, and where it runs into itself with no room for a ball.
/// There is one flaw for a point at most.
std::vector<Flaw> flawsOfTrack(const Part& track, const TrackPath& path);
/// Returns the first place where a platform's outline crosses itself, if there is one.
std::vector<Flaw> flawsOfPlatform(const Part& platform);

} // namespace triptych::bowling
