#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/level_set/loaded_scene.h"

namespace triptych::bowling {

/// Scaling by the same factor every way changes the radii too; else it only spreads the bodies.
Scene transformed(Scene scene, const Indices& items, const Transformation& transformation);
Box boundsOf(const Scene& scene, const Indices& items);

/// Where a sphere at `from` comes to lie if it is lowered, or lifted out of the ground. None over a void.
std::optional<Vec3> restingPlace(const Mesh& ground, const Vec3& from, double radius);
/// How deep a sphere is in the mesh; 0 if it is clear.
double depthIn(const Mesh& ground, const Vec3& centre, double radius);
/// The sphere's centre, pushed sideways out of the steep faces that it is in.
Vec3 clearOfWalls(const Mesh& ground, Vec3 centre, double radius);
/// With another radius. If it lay on the ground, it still does.
Body resized(Body body, double radius, const Mesh* ground);
Scene dropped(Scene scene, const Indices& items, const Mesh& ground);

/// The radius that a mesh seems to have when a body is drawn with it; 0 if it is empty.
double drawnRadius(const Mesh& mesh);
/// Those of the bodies whose mesh is not drawn at their own radius.
Indices bodiesDrawnAtWrongSize(const LoadedScene& loaded, Indices bodies);

/// A pin like the scene's last one.
Body newPin(const Scene& scene);
/// Fails if they would take the scene over the limit on pins.
Result<Scene> withPins(Scene scene, const std::vector<Body>& pins);
/// Copies of the bodies among the items, beside them.
std::vector<Body> duplicates(const Scene& scene, const Indices& items);

struct Rack {
    enum class Shape { One, Triangle, Line, Circle };

    Shape shape = Shape::One;
    int count = 10;
    double gap = 0.3; ///< between neighbours
};

/// A rack of copies of `pin` at a point of the ground, each lying on it. A triangle points at the ball.
std::vector<Body> rackAt(const Rack& rack, const Body& pin, const Vec3& point, const Vec3& ball, const Mesh* ground);

} // namespace triptych::bowling
