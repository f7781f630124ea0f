#include "core/bowling/course/building/bodies.h"

#include "core/bowling/course/building/footing.h"
#include "core/bowling/course/parts/placements.h"
#include "core/bowling/modelling/scene_operations.h"

#include <cmath>

namespace triptych::bowling {
namespace {

/// The ball starts this far along a track, which leaves room for it behind.
constexpr double kBallInset = 2;
/// Each pin looks for its ground from this far above the rack's middle, which is under any bridge that a ball can pass.
constexpr double kLookFrom = 1.5;

/// A rack faces down the track that it stands on. Elsewhere it faces the ball, along the nearest axis.
double facingOf(const Part& rack, const BuiltPart* support, const Vec3& place, const Vec3& ball) {
    if (rack.facing || rack.kind != PartKind::Rack)
        return rack.facing.value_or(0);
    if (support && support->path && support->placements.size() == 1)
        return support->path->at(support->path->nearest(place)).turn();
    const Vec3 away = place - ball;
    return std::abs(away.x) > std::abs(away.y) ? (away.x < 0 ? 90 : -90) : (away.y < 0 ? 180 : 0);
}

/// Adds one copy's bodies. `placement` takes the origin to the ground under their middle.
void addCopy(BuiltPart& built, const std::vector<Vec2>& pattern, const Placement& placement, const Mesh& ground) {
    const Part& part = built.part;
    for (const Vec2& place : pattern) {
        Vec3 centre = placed(placement, {place, part.radius});
        centre = built.placements.empty() && part.kind != PartKind::Rack && !part.stands ? part.at : rounded(centre);
        const Vec3 from = centre + kUp * (part.stands ? kLookFrom - part.radius : 0);
        const std::optional<Vec3> resting = restingPlace(ground, from, part.radius);
        if (!resting || (!part.stands && resting->z > centre.z + part.radius))
            built.flaws.push_back({Flaw::Kind::NoGround, centre});
        built.bodies.push_back({part.stands ? resting.value_or(centre) : centre, part.radius, part.mass});
    }
    built.placements.push_back(placement);
}

} // namespace

std::vector<Vec2> patternOf(const Part& part) {
    if (part.kind != PartKind::Rack)
        return {{0, 0}};
    constexpr std::array kShapes{Rack::Shape::Triangle, Rack::Shape::Line, Rack::Shape::Circle};
    const int count = part.pattern == Part::Pattern::Triangle ? part.rows * (part.rows + 1) / 2 : part.pins;
    const Rack rack{kShapes[static_cast<size_t>(part.pattern)], count, part.spacing};
    std::vector<Vec2> places;
    for (const Body& pin : rackAt(rack, {.radius = part.radius}, {}, {0, -1, 0}, nullptr))
        places.emplace_back(pin.location);
    if (part.pattern == Part::Pattern::Triangle) {
        const double depth = places.back().y;
        for (Vec2& place : places)
            place.y -= depth / 2;
    }
    return places;
}

BuiltPart builtBodies(const Part& part, std::span<const BuiltPart> parts, const Mesh& ground, const Vec3& ball,
                      qsizetype mostBodies) {
    const std::optional<Footing> footing =
        footingAt(parts, part.at, part.stands ? part.below : std::optional(part.at.z), true);
    const Vec3 foot = part.stands ? (footing ? footing->point : part.at) : part.at - kUp * part.radius;
    const Placement own = placementAt(foot, facingOf(part, footing ? &parts[footing->part] : nullptr, foot, ball));
    const bool usesTrack = part.repeat == Part::Repeat::Track || part.mirror == Part::Mirror::Track;
    const std::vector<Placement> copies = copiesOf(part, foot, usesTrack ? nearestTrack(parts, foot) : nullptr);
    const std::vector<Vec2> pattern = patternOf(part);
    if (std::ssize(copies) * std::ssize(pattern) > mostBodies)
        return {.part = part, .placements = {own}, .isTooLarge = true};

    BuiltPart built{.part = part, .placements = {}, .support = part.stands && footing ? footing->part : -1};
    for (const Placement& copy : copies)
        addCopy(built, pattern, copy * own, ground);
    return built;
}

Part ballFor(const TrackPath* track) {
    Part ball = Part::standard(PartKind::Ball);
    ball.stands = true;
    if (track && !track->isEmpty()) {
        const Vec3 place = track->at(track->positionAt(kBallInset)).place;
        ball.at = {snapped(place.x, 0.01), snapped(place.y, 0.01), 0};
    }
    return ball;
}

} // namespace triptych::bowling
