#pragma once

#include "core/bowling/course/building/built_part.h"

#include <span>

namespace triptych::bowling {

/// Returns the places of a rack's pins round its middle, with the ball toward -Y. A ball or a pin has one, at 0.
std::vector<Vec2> patternOf(const Part& part);

/// Sets out the bodies of a ball, a pin or a rack, unless they would be more than `mostBodies`. They have no meshes
/// yet. `parts` must have their faces, `ground` is the collision mesh of those, and `ball` is what a rack may face.
BuiltPart builtBodies(const Part& part, std::span<const BuiltPart> parts, const Mesh& ground, const Vec3& ball,
                      qsizetype mostBodies);

/// Returns a ball that stands near the start of a track, or at the origin if `track` is null or empty.
Part ballFor(const TrackPath* track);

} // namespace triptych::bowling
