#include "core/bowling/play/simulation.h"

#include "core/bowling/play/ground.h"

namespace triptych::bowling {
namespace {

/// A body that stays slower than this, in units a second, for kRestingSeconds is put to sleep. No one sees it move.
constexpr double kRestingSpeed = 0.02;
constexpr double kRestingSeconds = 0.1;
/// Bullet deals with this many pairs of neighbours in a few milliseconds.
constexpr unsigned kPairsBetweenStopTests = 1024;

btVector3 slowedBy(const btVector3& velocity, double loss) {
    const double speed = velocity.length();
    return speed > loss ? velocity * (1 - loss / speed) : btVector3(0, 0, 0);
}

BodyState stateOf(const btRigidBody& body, BodyState state) {
    const btQuaternion turn = body.getOrientation();
    state.position = fromBullet(body.getCenterOfMassPosition());
    state.turn = {turn.w(), turn.x(), turn.y(), turn.z()};
    state.velocity = fromBullet(body.getLinearVelocity());
    state.spin = fromBullet(body.getAngularVelocity());
    state.resting = !body.isActive();
    return state;
}

} // namespace

Simulation::Simulation(const PlayableScene& playable, const BodyStates& states, bool withBall)
    : m_bodies(states.size()), m_grounded(states.size()) {
    const Constants& constants = playable.constants;
    m_world.dynamics().setGravity({0, 0, -constants.gravity});
    btContactSolverInfo& solver = m_world.dynamics().getSolverInfo();
    // A slower impact does not bounce, so that a body comes to rest.
    solver.m_restitutionVelocityThreshold = 0.5;
    solver.m_leastSquaresResidualThreshold = 1e-10;
    // Bullet multiplies the values of the two things that touch.
    const double bodyBounce = std::sqrt(constants.bodyBounce);
    /// Bodies slide off each other easily, as polished pins do. The ground's friction is set to make up for it.
    constexpr double kBodyFriction = 0.25;
    btRigidBody& ground = addGround(m_world, playable.ground);
    ground.setUserPointer(this);
    m_world.dispatcher().setNearCallback(collideUnlessStopped);
    ground.setFriction(constants.friction / kBodyFriction);
    ground.setRestitution(constants.groundBounce / bodyBounce);

    for (int item = withBall ? kBall : 1; item < std::ssize(states); ++item) {
        if (states[item].fallen)
            continue;
        m_bodies[item] = &addBody(playable.bodies[item], states[item]);
        m_bodies[item]->setUserIndex(item);
        m_bodies[item]->setUserPointer(this);
        m_bodies[item]->setFriction(kBodyFriction);
        m_bodies[item]->setRestitution(bodyBounce);
        m_leastRadius = std::min(m_leastRadius, playable.bodies[item].radius);
    }
}

/// Thousands of tiny pins make hundreds of thousands of pairs, and then even one part of a step takes seconds.
void Simulation::collideUnlessStopped(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                                      const btDispatcherInfo& info) {
    auto& self =
        *static_cast<Simulation*>(static_cast<btCollisionObject*>(pair.m_pProxy0->m_clientObject)->getUserPointer());
    if (!self.m_stopped && ++self.m_pairsSeen % kPairsBetweenStopTests == 0 && *self.m_mustStop)
        self.m_stopped = (*self.m_mustStop)();
    if (!self.m_stopped)
        btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
}

void Simulation::remove(int item) {
    if (m_bodies[item])
        m_world.remove(*std::exchange(m_bodies[item], nullptr));
}

bool Simulation::step(const PlayableScene& playable, BodyStates& states, const StopTest& mustStop) {
    double fastest = 0;
    for (const btRigidBody* body : m_bodies)
        fastest = std::max(fastest, body ? body->getLinearVelocity().length2() : 0);
    // A light pin leaves a hit at up to twice the speed of the ball, within this very step.
    const int parts = physics::partsOfStep(2 * std::sqrt(fastest), 0.9 * m_leastRadius);
    for (int part = 0; part < parts; ++part) {
        if (mustStop && mustStop())
            return false;
        m_mustStop = &mustStop;
        m_world.step(physics::kStepSeconds / parts);
        m_mustStop = nullptr;
        if (m_stopped)
            return false;
        noteContacts(states);
    }
    for (int item = 0; item < std::ssize(m_bodies); ++item) {
        if (!m_bodies[item] || (states[item].resting && !m_bodies[item]->isActive()))
            continue;
        slow(item, playable);
        states[item] = stateOf(*m_bodies[item], states[item]);
        states[item].fallen = states[item].position.z < playable.lowerBound;
        if (!states[item].fallen)
            continue;
        // Bullet goes through all pairs of neighbours for each body that it removes.
        if (mustStop && mustStop())
            return false;
        remove(item);
    }
    return true;
}

btRigidBody& Simulation::addBody(const Body& body, const BodyState& state) {
    btRigidBody& added = m_world.add(std::make_shared<btSphereShape>(body.radius), body.mass, toBullet(state.position));
    added.setCenterOfMassTransform(
        btTransform({state.turn.x, state.turn.y, state.turn.z, state.turn.w}, toBullet(state.position)));
    added.setLinearVelocity(toBullet(state.velocity));
    added.setAngularVelocity(toBullet(state.spin));
    added.setFlags(0); // a sphere has no gyroscopic force to work out
    // Pins that wait for the ball cost nothing while they sleep.
    added.setSleepingThresholds(kRestingSpeed, kRestingSpeed / body.radius);
    added.forceActivationState(state.resting ? ISLAND_SLEEPING : ACTIVE_TAG);
    added.setDeactivationTime(state.resting ? 2 * gDeactivationTime : 0);
    return added;
}

void Simulation::noteContacts(BodyStates& states) {
    std::ranges::fill(m_grounded, 0);
    btCollisionDispatcher& dispatcher = m_world.dispatcher();
    for (int index = 0; index < dispatcher.getNumManifolds(); ++index) {
        const btPersistentManifold& contacts = *dispatcher.getManifoldByIndexInternal(index);
        if (contacts.getNumContacts() == 0)
            continue;
        const int first = contacts.getBody0()->getUserIndex();
        const int second = contacts.getBody1()->getUserIndex();
        if (second < 0)
            m_grounded[first] = 1;
        else if (first == kBall || second == kBall || states[first].struck || states[second].struck)
            states[first].struck = states[second].struck = true;
    }
}

/// Bullet's rolling friction stops a ball short, and it waits two seconds before it lets one sleep.
void Simulation::slow(int item, const PlayableScene& playable) {
    btRigidBody& body = *m_bodies[item];
    if (!m_grounded[item])
        return;
    const double loss = playable.constants.rollingDrag * playable.constants.gravity * physics::kStepSeconds;
    body.setLinearVelocity(slowedBy(body.getLinearVelocity(), loss));
    body.setAngularVelocity(slowedBy(body.getAngularVelocity(), loss / playable.bodies[item].radius));
    if (body.getDeactivationTime() > kRestingSeconds && body.getLinearVelocity().isZero())
        body.setDeactivationTime(2 * gDeactivationTime);
}

} // namespace triptych::bowling
