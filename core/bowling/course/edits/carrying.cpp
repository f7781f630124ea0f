#include "core/bowling/course/edits/carrying.h"

#include "core/bowling/course/parts/placements.h"

#include <cmath>
#include <glm/matrix.hpp>

namespace triptych::bowling {
namespace {

/// Where a point of a part's surface has gone, and by how many degrees the surface has turned there.
struct Carry {
    Vec3 place{};
    double turn = 0;
};

/// Returns the number that a stretch has in a changed path, if it is still there.
std::optional<int> sameStretch(const TrackPath& before, int number, const TrackPath& after) {
    const std::vector<Stretch>& old = before.stretches();
    const std::vector<Stretch>& fresh = after.stretches();
    if (old[number].isDeck && fresh.back().isDeck)
        return number + static_cast<int>(fresh.size()) - static_cast<int>(old.size());
    if (old.size() == fresh.size())
        return number;
    const auto found = std::ranges::find_if(fresh, [&](const Stretch& stretch) {
        return stretch.from.place == old[number].from.place && stretch.to.place == old[number].to.place;
    });
    return found == fresh.end() ? std::nullopt : std::optional(static_cast<int>(found - fresh.begin()));
}

std::optional<Carry> carryOnTrack(const TrackPath& before, const TrackPath& after, const Vec3& place) {
    if (before.isEmpty() || after.isEmpty())
        return std::nullopt;
    const TrackPath::Position position = before.nearest(place);
    const std::optional<int> stretch = sameStretch(before, position.stretch, after);
    if (!stretch)
        return std::nullopt;
    // What is near an end of its stretch keeps its distance from that end, so that the ball stays at the start.
    const double growth = after.stretches()[*stretch].length() / before.stretches()[position.stretch].length();
    const bool isAtStart = position.stretch == 0 && position.share < 0.3 && growth > 2 * position.share;
    const Station old = before.at(position);
    const Station fresh = after.at({*stretch, isAtStart ? position.share / growth : position.share});
    const Vec2 offset(glm::dot(place - old.place, old.right), glm::dot(place - old.place, old.up));
    return Carry{fresh.at(offset * (fresh.width / old.width)), fresh.turn() - old.turn()};
}

/// Returns where the part's own coordinates are: for a platform, those of its first side.
Placement frameOf(const Part& part) {
    if (part.points.size() < 2)
        return placementAt(part.at, part.turn);
    return placementAt(part.points[0].at, Station{.forward = part.points[1].at - part.points[0].at}.turn());
}

std::optional<Carry> carryOn(const BuiltPart& support, const Part& changed, const Vec3& place) {
    const Part& old = support.part;
    if (support.path)
        return carryOnTrack(*support.path, TrackPath(changed), place);
    // A platform carries only when all of it moves, and not when a corner is dragged.
    const auto keptItsPlace = [&](const PathPoint& point) {
        return std::ranges::count(changed.points, point.at, &PathPoint::at) > 0;
    };
    if (std::ranges::any_of(old.points, keptItsPlace))
        return std::nullopt;
    const Placement move = frameOf(changed) * glm::inverse(frameOf(old));
    return Carry{placed(move, place), Station{.forward = move[1]}.turn()};
}

void carryPart(const BuiltCourse& before, int index, Course& changed) {
    const BuiltPart& built = before.parts[index];
    Part& part = changed.parts[index];
    if (built.support < 0 || !part.stands || part.at != built.part.at ||
        changed.parts[built.support] == before.parts[built.support].part)
        return;
    const Vec3 foot = built.foot();
    const std::optional<Carry> carry = carryOn(before.parts[built.support], changed.parts[built.support], foot);
    if (!carry || !std::isfinite(glm::length(carry->place)))
        return;
    // A change too small to see leaves the file's numbers alone.
    if (glm::distance(Vec2(carry->place), Vec2(foot)) > 0.005)
        part.at = {snapped(carry->place.x, 0.001), snapped(carry->place.y, 0.001), 0};
    if (part.below && std::abs(carry->place.z - foot.z) > 0.005)
        part.below = snapped(*part.below + carry->place.z - foot.z, 0.01);
    if (std::abs(carry->turn) < 0.05)
        return;
    const auto turned = [&](double degrees) { return snapped(std::remainder(degrees + carry->turn, 360), 0.01); };
    if (!part.isBody())
        part.turn = turned(part.turn);
    else if (part.kind == PartKind::Rack && (part.facing || !before.parts[built.support].path))
        part.facing = turned(built.turn());
}

} // namespace

Course carried(const BuiltCourse& before, Course changed) {
    // This is the order in which parts can stand on each other.
    for (const bool bodies : {false, true}) {
        for (int index = 0; index < std::ssize(before.parts); ++index) {
            if (before.parts[index].part.isBody() == bodies)
                carryPart(before, index, changed);
        }
    }
    return changed;
}

} // namespace triptych::bowling
