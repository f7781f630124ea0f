#include "core/physics/world.h"

#include <algorithm>
#include <cmath>

namespace triptych::physics {
namespace {

/// Bullet's own pools take megabytes to set up, for every shot that is tried. They overflow to the heap.
btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = 64;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = 64;
    return pools;
}

struct EveryPair : btOverlapCallback {
    bool processOverlap(btBroadphasePair& /*pair*/) override { return true; }
};

} // namespace

World::World()
    : m_configuration(smallPools()), m_dispatcher(&m_configuration),
      m_dynamics(&m_dispatcher, &m_broadphase, &m_solver, &m_configuration) {
    m_dynamics.setGravity({0, 0, 0});
    m_dynamics.setForceUpdateAllAabbs(false);
    btContactSolverInfo& solver = m_dynamics.getSolverInfo();
    // Overlap is always mended by moving the bodies, never by giving them speed.
    solver.m_splitImpulse = 1;
    solver.m_splitImpulsePenetrationThreshold = 1e30;
}

World::~World() {
    // Bullet goes through all pairs of neighbours for each body that it removes, so the pairs go first.
    EveryPair all;
    m_broadphase.getOverlappingPairCache()->processAllOverlappingPairs(&all, &m_dispatcher);
    for (const std::unique_ptr<btRigidBody>& body : m_bodies)
        remove(*body);
}

btRigidBody& World::add(std::shared_ptr<btCollisionShape> shape, double mass, const btVector3& position) {
    btVector3 inertia(0, 0, 0);
    if (mass > 0)
        shape->calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo parts(mass, nullptr, shape.get(), inertia);
    parts.m_startWorldTransform.setOrigin(position);
    btRigidBody& body = *m_bodies.emplace_back(std::make_unique<btRigidBody>(parts));
    m_shapes.push_back(std::move(shape));
    if (mass > 0)
        body.setActivationState(DISABLE_DEACTIVATION);
    m_dynamics.addRigidBody(&body);
    return body;
}

void World::remove(btRigidBody& body) {
    if (body.isInWorld())
        m_dynamics.removeRigidBody(&body);
}

void World::step(double seconds) {
    m_dynamics.stepSimulation(seconds, 0);
}

int partsOfStep(double topSpeed, double reach) {
    return static_cast<int>(std::clamp(std::ceil(topSpeed * kStepSeconds / reach), 1.0, 1000.0));
}

} // namespace triptych::physics
