#pragma once

#include <QtGlobal>
#include <btBulletDynamicsCommon.h>
#include <memory>
#include <vector>

namespace triptych::physics {

/// Both games step at this rate, at which Bullet's bounces keep their angle and their energy.
inline constexpr int kStepsPerSecond = 240;
inline constexpr double kStepSeconds = 1.0 / kStepsPerSecond;

/// A Bullet world that owns its bodies, set up so that a bounce neither gains nor loses energy by accident.
/// Make a new one for each run: only a fresh world gives the same result for the same input.
class World {
public:
    World();
    ~World();
    Q_DISABLE_COPY_MOVE(World)

    /// Adds a body that never sleeps. A mass of 0 fixes it. Bodies, in other worlds too, may share a shape.
    btRigidBody& add(std::shared_ptr<btCollisionShape> shape, double mass, const btVector3& position);
    /// Takes the body out of play. It can still be read.
    void remove(btRigidBody& body);
    /// Advances by exactly this time, with no interpolation.
    void step(double seconds);

    btDiscreteDynamicsWorld& dynamics() { return m_dynamics; }
    btCollisionDispatcher& dispatcher() { return m_dispatcher; }

private:
    std::vector<std::shared_ptr<btCollisionShape>> m_shapes;
    std::vector<std::unique_ptr<btRigidBody>> m_bodies;
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher;
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_dynamics;
};

/// Returns into how many parts to divide one step, so that nothing moves further than `reach` in a part. Bullet's own
/// continuous collision detection would kill the bounce.
int partsOfStep(double topSpeed, double reach);

} // namespace triptych::physics
