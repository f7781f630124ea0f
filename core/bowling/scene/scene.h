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

/// The things of a scene are numbered: the ball is 0, the pins count from 1, and the camera stands apart.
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
    bool has(int item) const { return item == kCamera || (item >= kBall && item <= pinCount()); }
    Vec3& locationOf(int item) { return item == kCamera ? camera : bodies[item].location; }
    const Vec3& locationOf(int item) const { return item == kCamera ? camera : bodies[item].location; }
    bool operator==(const Scene&) const = default;
};

/// "Ball", "Pin 3" or "Camera".
QString nameOfItem(int item);
/// The meshes that it names, each once.
QStringList meshNames(const Scene& scene);
/// Pairs of bodies that start inside each other, the later one second. Stops at `most`.
std::vector<std::pair<int, int>> overlaps(const Scene& scene, size_t most);

} // namespace triptych::bowling
