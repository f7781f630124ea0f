#pragma once

#include "core/bowling/course/parts/face_sink.h"
#include "core/bowling/course/parts/track_path.h"

#include <glm/ext/quaternion_double.hpp>

namespace triptych::bowling {

/// Returns the rotation that a part's heading, tilt and lean make.
glm::dquat rotationOf(const Part& part);
/// Sets those three to make this rotation.
void setRotation(Part& part, const glm::dquat& rotation);
/// Returns the placement that turns about Z by these degrees, and then shifts to `place`.
Placement placementAt(const Vec3& place, double turn);

/// Returns, for the part itself and then for each of its copies, what takes the part to it. `anchor` is where the part
/// is, and `track` is the one that it may be repeated along or mirrored across, if there is one.
std::vector<Placement> copiesOf(const Part& part, const Vec3& anchor, const TrackPath* track);

} // namespace triptych::bowling
