#pragma once

#include "core/bowling/play/match.h"

namespace triptych::bowling {

/// The way that a ball went in one throw.
struct ThrowPath {
    std::vector<Vec3> points;
    std::optional<Vec3> fellAt; ///< where it last touched anything, if it then fell below the lower bound
    bool hitAPin = false;
};

/// Adds the ball's place to its trail, if it has gone far enough from the last one to show.
void extendTrail(std::vector<Vec3>& trail, const Vec3& ball);

/// Throws the ball in the match, and plays until all is still, exactly as `simulate` does. Returns the ball's path, or
/// none if it was stopped.
std::optional<ThrowPath> traceThrow(Match& match, const Vec2& velocity, const StopTest& mustStop = {});

} // namespace triptych::bowling
