#include "core/bowling/course/parts/placements.h"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace triptych::bowling {
namespace {

/// Returns the mirroring in the plane through `frame`'s origin that lies across one of its axes.
Placement mirrorIn(const Placement& frame, int axis) {
    Vec3 factor(1);
    factor[axis] = -1;
    return glm::scale(frame, factor) * glm::inverse(frame);
}

Placement frameAt(const TrackPath& track, double distance) {
    const Station station = track.at(track.positionAt(distance));
    return placementAt(station.place, station.turn());
}

/// Copies along a track are spread from the part to the track's end, or all round a closed one.
Placement alongTrack(const Part& part, const TrackPath& track, double start, int copy) {
    const double length = track.length();
    const double distance = track.isClosed() ? std::fmod(start + length * copy / part.copies, std::max(length, 1e-9))
                                             : glm::mix(start, length, copy / (part.copies - 1.0));
    return frameAt(track, distance) * glm::inverse(frameAt(track, start));
}

} // namespace

glm::dquat rotationOf(const Part& part) {
    return {glm::radians(Vec3(part.tilt, part.lean, part.turn))};
}

void setRotation(Part& part, const glm::dquat& rotation) {
    const Vec3 degrees = glm::degrees(glm::eulerAngles(rotation));
    part.tilt = snapped(degrees.x, 0.001);
    part.lean = snapped(degrees.y, 0.001);
    part.turn = snapped(degrees.z, 0.001);
}

Placement placementAt(const Vec3& place, double turn) {
    return glm::rotate(glm::translate(Placement(1), place), glm::radians(turn), kUp);
}

std::vector<Placement> copiesOf(const Part& part, const Vec3& anchor, const TrackPath* track) {
    const double start = track ? track->distanceTo(track->nearest(anchor)) : 0;
    const Placement centre = placementAt(part.centre, 0);
    std::vector<Placement> copies{Placement(1)};
    for (int copy = 1; copy < part.copies; ++copy) {
        if (part.repeat == Part::Repeat::Line)
            copies.push_back(placementAt(part.step * static_cast<double>(copy), 0));
        else if (part.repeat == Part::Repeat::Circle)
            copies.push_back(placementAt(part.centre, 360.0 * copy / part.copies) * glm::inverse(centre));
        else if (part.repeat == Part::Repeat::Track && track)
            copies.push_back(alongTrack(part, *track, start, copy));
    }
    for (size_t copy = 0, count = copies.size(); copy < count; ++copy) {
        if (part.mirror == Part::Mirror::X || part.mirror == Part::Mirror::Y) {
            copies.push_back(mirrorIn(centre, part.mirror == Part::Mirror::X ? 0 : 1) * copies[copy]);
        } else if (part.mirror == Part::Mirror::Track && track) {
            const Placement mirror = mirrorIn(frameAt(*track, start), 0);
            copies.push_back(part.repeat == Part::Repeat::Track ? copies[copy] * mirror : mirror * copies[copy]);
        }
    }
    return copies;
}

} // namespace triptych::bowling
