#pragma once

#include "core/bowling/geometry/face.h"

#include <QString>
#include <vector>

namespace triptych::bowling {

/// The ball or a pin: a rigid sphere, drawn as its mesh.
struct Body {
    Vec3 location{};
    double radius = 1;
    double mass = 1;
    QString mesh;

    bool operator==(const Body&) const = default;
};

/// A scene's items are numbered: the ball is 0, the pins count from 1, and the camera is -2, since -1 means none.
inline constexpr int kBall = 0;
inline constexpr int kCamera = -2;

/// What a .scene file says, as a plain value to change and to play.
struct Scene {
    Vec3 background{0, 0, 0.25};
    Vec3 textColour{1, 1, 1};
    double lowerBound = -5;
    QString worldMesh;
    QString collisionMesh;
    Vec3 camera{0, -30, 10};
    std::vector<Body> bodies{Body()}; ///< the ball, then the pins

    const Body& ball() const { return bodies.front(); }
    int pinCount() const { return static_cast<int>(bodies.size()) - 1; }
    /// Returns whether the scene has an item of this number.
    bool has(int item) const { return item == kCamera || (item >= kBall && item <= pinCount()); }
    /// Returns the place of an item, which the scene must have.
    Vec3& locationOf(int item) { return item == kCamera ? camera : bodies[item].location; }
    const Vec3& locationOf(int item) const { return item == kCamera ? camera : bodies[item].location; }
    bool operator==(const Scene&) const = default;
};

/// Returns "Ball", "Pin 3" or "Camera", in the user's language.
QString nameOfItem(int item);
/// Returns the names of the scene's meshes, each once.
QStringList meshNames(const Scene& scene);
/// Returns up to `most` pairs of bodies that start inside each other, each with the lower number first.
std::vector<std::pair<int, int>> overlaps(const Scene& scene, size_t most);

} // namespace triptych::bowling
