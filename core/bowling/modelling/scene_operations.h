#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/level_set/loaded_scene.h"

namespace triptych::bowling {

/// Returns the scene with these items moved. Scaling by one factor every way changes their radii too, and any other
/// scaling only spreads them.
Scene transformed(Scene scene, const Indices& items, const Transformation& transformation);
/// Returns the box round these items.
Box boundsOf(const Scene& scene, const Indices& items);

/// Returns where a sphere at `from` comes to lie if it is lowered, or lifted out of the ground. It returns none if
/// there is no ground above or below.
std::optional<Vec3> restingPlace(const Mesh& ground, const Vec3& from, double radius);
/// Returns how deep a sphere is in the mesh, which is 0 if it is clear of it.
double depthIn(const Mesh& ground, const Vec3& centre, double radius);
/// Returns the sphere's centre, pushed sideways out of the steep faces that it is in.
Vec3 clearOfWalls(const Mesh& ground, Vec3 centre, double radius);
/// Returns the body with another radius. If it lay on the ground, which may be null, it still does.
Body resized(Body body, double radius, const Mesh* ground);
/// Returns the scene with the bodies among these items laid on the ground.
Scene dropped(Scene scene, const Indices& items, const Mesh& ground);

/// Returns the radius that a body seems to have when it is drawn with this mesh, or 0 if the mesh is empty.
double drawnRadius(const Mesh& mesh);
/// Returns those of the bodies whose mesh is not drawn at their own radius.
Indices bodiesDrawnAtWrongSize(const LoadedScene& loaded, Indices bodies);

/// Returns a pin like the scene's last one.
Body newPin(const Scene& scene);
/// Returns the scene with these pins added. Fails if they would take it over the limit on pins.
Result<Scene> withPins(Scene scene, const std::vector<Body>& pins);
/// Returns copies of the bodies among the items, placed beside them.
std::vector<Body> duplicates(const Scene& scene, const Indices& items);

struct Rack {
    enum class Shape { One, Triangle, Line, Circle };

    Shape shape = Shape::One;
    int count = 10;
    double gap = 0.3; ///< between neighbours
};

/// Returns a rack of copies of `pin` round a point of the ground, each lying on it. A triangle points at the ball.
std::vector<Body> rackAt(const Rack& rack, const Body& pin, const Vec3& point, const Vec3& ball, const Mesh* ground);

} // namespace triptych::bowling
