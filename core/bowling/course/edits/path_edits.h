#pragma once

#include "core/bowling/course/model/course.h"

/// Changes to the points of tracks and platforms.
namespace triptych::bowling {

/// Returns a platform or a track through these points. A new track has rails, banks its bends, and ends in a deck.
Part newPath(PartKind kind, const std::vector<Vec3>& points);
/// Returns the height for a newly drawn point of a track at this place. The track runs gently downhill from its last
/// point, which makes up for the speed that its bends take.
double heightAfter(const Vec3& last, const Vec2& place);
/// Gives a course that has no ball one at the start of the track, and one that has no pins a rack on the track's deck.
void furnish(Course& course, const Part& track);

/// Returns how many points a part of this kind must keep.
int leastPointsOf(PartKind kind);
/// Adds a point where the path is nearest to the place, so that the path changes little. Returns its number.
int insertPoint(Part& part, const Vec3& place);
/// Adds a point at the place, beyond that end of a track which is nearer to it, and at its height. Returns its number.
int extendTrack(Part& track, const Vec2& place);
/// Moves a point. A platform stays level, so all of its corners take the height.
void movePoint(Part& part, int point, const Vec3& place);

} // namespace triptych::bowling
