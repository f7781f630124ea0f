#pragma once

#include "core/bowling/mesh/mesh.h"
#include "core/physics/world.h"

namespace triptych::bowling {

inline btVector3 toBullet(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline Vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// Adds a collision mesh to a world of spheres. Bullet's own meshes make a rolling ball hop at the edges between
/// faces, so this one finds its contacts itself.
btRigidBody& addGround(physics::World& world, MeshPtr mesh);

} // namespace triptych::bowling
