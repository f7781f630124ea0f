#include "core/bowling/course/edits/path_edits.h"

#include "core/bowling/course/building/bodies.h"

namespace triptych::bowling {
namespace {

/// A new track's rails hold a ball of radius 1 at speed, and its deck holds a rack of ten.
constexpr double kNewRails = 1.5;
constexpr double kNewDeck = 6;
constexpr double kNewFall = 0.1;

Vec3 tidy(const Vec3& place) {
    return {snapped(place.x, 0.01), snapped(place.y, 0.01), snapped(place.z, 0.01)};
}

int insertCorner(Part& platform, const Vec3& place) {
    const int count = static_cast<int>(platform.points.size());
    int after = 0;
    double least = kInfinity;
    for (int corner = 0; corner < count; ++corner) {
        const Vec2 from = platform.points[corner].at;
        const Vec2 to = platform.points[(corner + 1) % count].at;
        const double detour =
            glm::distance(from, Vec2(place)) + glm::distance(Vec2(place), to) - glm::distance(from, to);
        if (detour < least) {
            least = detour;
            after = corner + 1;
        }
    }
    platform.points.insert(platform.points.begin() + after, {tidy({Vec2(place), platform.anchor().z})});
    return after;
}

} // namespace

Part newPath(PartKind kind, const std::vector<Vec3>& points) {
    Part part = Part::standard(kind);
    for (const Vec3& point : points)
        part.points.push_back({kind == PartKind::Track ? point : Vec3(Vec2(point), points.front().z)});
    if (kind == PartKind::Track) {
        part.rails = kNewRails;
        part.autoBank = true;
        part.deck = kNewDeck;
    }
    return part;
}

double heightAfter(const Vec3& last, const Vec2& place) {
    return snapped(last.z - kNewFall * glm::distance(Vec2(last), place), 0.05);
}

void furnish(Course& course, const Part& track) {
    const TrackPath path(track);
    if (!course.has(PartKind::Ball))
        course.add(ballFor(&path));
    if (course.has(PartKind::Rack) || course.has(PartKind::Pin) || path.isEmpty() || !path.stretches().back().isDeck)
        return;
    Part rack = Part::standard(PartKind::Rack);
    rack.at = tidy({Vec2(path.stretches().back().at(0.5).place), 0});
    rack.stands = true;
    course.add(rack);
}

int leastPointsOf(PartKind kind) {
    return kind == PartKind::Track ? 2 : 3;
}

int insertPoint(Part& part, const Vec3& place) {
    const TrackPath path(part);
    if (part.kind == PartKind::Platform || path.isEmpty())
        return insertCorner(part, place);
    const TrackPath::Position position = path.nearest(place);
    const Station station = path.at(position);
    const int count = static_cast<int>(part.points.size());
    const int after = std::min(position.stretch + 1, count);
    const PathPoint& before = part.points[after - 1];
    const PathPoint& next = part.points[after % count];
    PathPoint point{.at = tidy(station.place), .gap = before.gap};
    if (after < count || path.isClosed()) {
        point.width = before.width || next.width ? std::optional(snapped(station.width, 0.01)) : std::nullopt;
        point.bank = before.bank || next.bank ? std::optional(snapped(station.bank, 0.1)) : std::nullopt;
    }
    part.points.insert(part.points.begin() + after, point);
    return after;
}

int extendTrack(Part& track, const Vec2& place) {
    if (track.points.empty())
        return insertCorner(track, {place, 0});
    const bool atStart =
        glm::distance(place, Vec2(track.points.front().at)) < glm::distance(place, Vec2(track.points.back().at));
    const PathPoint end = atStart ? track.points.front() : track.points.back();
    const int number = atStart ? 0 : static_cast<int>(track.points.size());
    track.points.insert(track.points.begin() + number, {.at = {place, end.at.z}, .width = end.width});
    return number;
}

void movePoint(Part& part, int point, const Vec3& place) {
    const bool raisesAll = part.kind == PartKind::Platform && place.z != part.points[point].at.z;
    part.points[point].at = place;
    for (PathPoint& other : part.points)
        other.at.z = raisesAll ? place.z : other.at.z;
}

} // namespace triptych::bowling
