#include "core/bowling/modelling/scene_operations.h"

#include "core/text/limits.h"
#include "core/text/tr.h"

#include <numbers>

namespace triptych::bowling {
namespace {

/// A face is a wall if the Z of its normal is below this, which is a slope of 60 degrees.
constexpr double kWallNormalZ = 0.5;
/// A slope counts as no steeper than this Z of its normal, so that a body is never lifted over five radii.
constexpr double kSteepestRestingZ = 0.2;
/// A body within this share of its radius of its resting place counts as lying there. Typed heights are no closer.
constexpr double kLyingShare = 0.05;
/// Each lift out of a hollow takes away a part of the depth, and this many leave less than rounding does.
constexpr int kMostLifts = 40;

/// Returns the pins' places across and away from the ball, in units of the distance between neighbours.
std::vector<Vec2> rackPattern(const Rack& rack) {
    std::vector<Vec2> places;
    const int count = rack.shape == Rack::Shape::One ? 1 : rack.count;
    for (int index = 0, row = 0, inRow = 0; index < count; ++index) {
        if (rack.shape == Rack::Shape::Triangle) {
            places.emplace_back(inRow - row / 2.0, row * std::numbers::sqrt3 / 2);
            if (++inRow > row) {
                inRow = 0;
                ++row;
            }
        } else if (rack.shape == Rack::Shape::Circle && count > 1) {
            const double angle = 2 * std::numbers::pi * index / count;
            places.push_back(Vec2(std::sin(angle), -std::cos(angle)) / (2 * std::sin(std::numbers::pi / count)));
        } else {
            places.emplace_back(index - (count - 1) / 2.0, 0);
        }
    }
    return places;
}

} // namespace

Scene transformed(Scene scene, const Indices& items, const Transformation& transformation) {
    const Vec3& factor = transformation.factor;
    for (const int item : items) {
        scene.locationOf(item) = transformation.apply(scene.locationOf(item));
        if (item != kCamera && factor.x != 1 && factor == Vec3(factor.x))
            scene.bodies[item].radius = std::max(rounded(scene.bodies[item].radius * std::abs(factor.x)), 0.01);
    }
    return scene;
}

Box boundsOf(const Scene& scene, const Indices& items) {
    Box box;
    for (const int item : items)
        box.add(Box::around(scene.locationOf(item), item == kCamera ? 1 : std::abs(scene.bodies[item].radius)));
    return box;
}

double depthIn(const Mesh& ground, const Vec3& centre, double radius) {
    double nearest = radius;
    ground.forEachFaceNear(Box::around(centre, radius), [&](int, const Face& face) {
        nearest = std::min(nearest, glm::distance(centre, face.closestTo(centre)));
    });
    return radius - nearest;
}

Vec3 clearOfWalls(const Mesh& ground, Vec3 centre, double radius) {
    const Vec3 start = centre;
    ground.forEachFaceNear(Box::around(start, radius), [&](int, const Face& face) {
        const Vec3 normal = unit(face.winding());
        const Vec3 out = centre - face.closestTo(centre);
        if (std::abs(normal.z) < kWallNormalZ && glm::length(out) < radius - 1e-6)
            centre += unit({normal.x, normal.y, 0}) * (radius - glm::dot(out, normal));
    });
    return centre == start ? start : rounded(centre);
}

Body resized(Body body, double radius, const Mesh* ground) {
    const auto lying = [&](double size) {
        return ground && size > 0 ? restingPlace(*ground, body.location, size) : std::nullopt;
    };
    if (const std::optional<Vec3> old = lying(body.radius);
        old && std::abs(old->z - body.location.z) < kLyingShare * body.radius)
        body.location = lying(radius).value_or(body.location);
    body.radius = radius;
    return body;
}

std::optional<Vec3> restingPlace(const Mesh& ground, const Vec3& from, double radius) {
    std::optional<Hit> hit = ground.pick({from + kUp * radius, -kUp}, Sides::Front);
    if (!hit && !ground.bounds().isEmpty())
        hit = ground.pick({{from.x, from.y, ground.bounds().high.z + 1}, -kUp}, Sides::Front);
    if (!hit)
        return std::nullopt;
    Vec3 place(from.x, from.y, hit->point.z + radius / std::max(hit->normal.z, kSteepestRestingZ));
    // In a hollow it touches other faces first. Against a wall no height helps, and it stays on the floor.
    Vec3 lifted = place;
    for (int tries = 0; tries < kMostLifts && lifted.z < place.z + radius / 2; ++tries) {
        const double depth = depthIn(ground, lifted, radius);
        if (depth < 1e-6) {
            place = lifted;
            break;
        }
        lifted.z += depth;
    }
    return Vec3(place.x, place.y, rounded(place.z));
}

Scene dropped(Scene scene, const Indices& items, const Mesh& ground) {
    for (const int item : items) {
        if (item == kCamera)
            continue;
        Body& body = scene.bodies[item];
        body.location = restingPlace(ground, body.location, body.radius).value_or(body.location);
    }
    return scene;
}

double drawnRadius(const Mesh& mesh) {
    const Vec3 size = mesh.bounds().size();
    const double radius = std::max({size.x, size.y, size.z}) / 2;
    return std::isfinite(radius) ? snapped(radius, 0.001) : 0;
}

Indices bodiesDrawnAtWrongSize(const LoadedScene& loaded, Indices bodies) {
    std::erase_if(bodies, [&](int item) {
        const Body& body = loaded.scene.bodies[item];
        const MeshPtr mesh = loaded.mesh(body.mesh);
        const double drawn = mesh ? drawnRadius(*mesh) : 0;
        return drawn == 0 || body.radius <= 0 || std::abs(drawn / body.radius - 1) < 0.03;
    });
    return bodies;
}

Body newPin(const Scene& scene) {
    return scene.pinCount() > 0 ? scene.bodies.back() : Body{{}, scene.ball().radius, 1, scene.ball().mesh};
}

Result<Scene> withPins(Scene scene, const std::vector<Body>& pins) {
    if (scene.pinCount() + std::ssize(pins) > limits::kPins)
        return failure(Tr::tr("A scene may have %L1 pins at most, and this would make %L2.")
                           .arg(limits::kPins)
                           .arg(scene.pinCount() + std::ssize(pins)));
    scene.bodies.insert(scene.bodies.end(), pins.begin(), pins.end());
    return scene;
}

std::vector<Body> duplicates(const Scene& scene, const Indices& items) {
    Indices bodies = items;
    std::erase(bodies, kCamera);
    const Transformation aside{.shift = {boundsOf(scene, bodies).size().x + 0.25, 0, 0}};
    std::vector<Body> copies;
    for (const int item : bodies)
        copies.emplace_back(scene.bodies[item]).location = aside.apply(scene.bodies[item].location);
    return copies;
}

std::vector<Body> rackAt(const Rack& rack, const Body& pin, const Vec3& point, const Vec3& ball, const Mesh* ground) {
    // Along the nearest axis, so that a rack on a straight lane is straight.
    const Vec3 toRack = point - ball;
    const Vec3 away =
        std::abs(toRack.x) > std::abs(toRack.y) ? Vec3(toRack.x < 0 ? -1 : 1, 0, 0) : Vec3(0, toRack.y < 0 ? -1 : 1, 0);
    const Vec3 across = glm::cross(away, kUp);
    std::vector<Body> pins;
    for (const Vec2& place : rackPattern(rack)) {
        const Vec3 centre =
            rounded(point + (across * place.x + away * place.y) * (2 * pin.radius + rack.gap) + kUp * pin.radius);
        pins.emplace_back(pin).location = ground ? restingPlace(*ground, centre, pin.radius).value_or(centre) : centre;
    }
    return pins;
}

} // namespace triptych::bowling
