#include "core/bowling/play/match.h"

#include "core/bowling/play/ground.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

constexpr double kFarthest = 1e5;
constexpr double kLeastRadius = 0.01;
constexpr double kRestingSpeed = 0.02;
constexpr double kRestingSeconds = 0.1;
constexpr double kSettleSeconds = 5;

Standing startOf(const Field& field) {
    Standing standing;
    for (const Body& body : field.bodies)
        standing.push_back({body.location});
    return standing;
}

btVector3 slowedBy(const btVector3& velocity, double loss) {
    const double speed = velocity.length();
    return speed > loss ? velocity * (1 - loss / speed) : btVector3(0, 0, 0);
}

} // namespace

class Match::Simulation {
public:
    Simulation(const Field& field, const Standing& standing, bool withBall)
        : m_bodies(standing.size()), m_grounded(standing.size()) {
        const Constants& constants = field.constants;
        m_world.dynamics().setGravity({0, 0, -constants.gravity});
        btContactSolverInfo& solver = m_world.dynamics().getSolverInfo();
        solver.m_restitutionVelocityThreshold = 0.5;
        solver.m_leastSquaresResidualThreshold = 1e-10;
        // Bullet multiplies the values of the two things that touch.
        const double bodyBounce = std::sqrt(constants.bodyBounce);
        constexpr double kBodyFriction = 0.25;
        btRigidBody& ground = addGround(m_world, field.ground);
        ground.setFriction(constants.friction / kBodyFriction);
        ground.setRestitution(constants.groundBounce / bodyBounce);

        for (int item = withBall ? kBall : 1; item < std::ssize(standing); ++item) {
            if (standing[item].fallen)
                continue;
            m_bodies[item] = &addBody(field.bodies[item], standing[item]);
            m_bodies[item]->setUserIndex(item);
            m_bodies[item]->setFriction(kBodyFriction);
            m_bodies[item]->setRestitution(bodyBounce);
            m_leastRadius = std::min(m_leastRadius, field.bodies[item].radius);
        }
    }

    void remove(int item) {
        if (m_bodies[item])
            m_world.remove(*std::exchange(m_bodies[item], nullptr));
    }

    void step(const Field& field, Standing& standing) {
        double fastest = 0;
        for (const btRigidBody* body : m_bodies)
            fastest = std::max(fastest, body ? body->getLinearVelocity().length2() : 0);
        // A light pin leaves a hit at up to twice the speed of the ball, within this very step.
        const int parts = physics::partsOfStep(2 * std::sqrt(fastest), 0.9 * m_leastRadius);
        for (int part = 0; part < parts; ++part) {
            m_world.step(physics::kStepSeconds / parts);
            noteContacts(standing);
        }
        for (int item = 0; item < std::ssize(m_bodies); ++item) {
            if (!m_bodies[item] || (standing[item].resting && !m_bodies[item]->isActive()))
                continue;
            slow(item, field);
            standing[item] = stateOf(*m_bodies[item], standing[item]);
            standing[item].fallen = standing[item].position.z < field.lowerBound;
            if (standing[item].fallen)
                remove(item);
        }
    }

private:
    btRigidBody& addBody(const Body& body, const BodyState& state) {
        btRigidBody& added =
            m_world.add(std::make_shared<btSphereShape>(body.radius), body.mass, toBullet(state.position));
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

    static BodyState stateOf(const btRigidBody& body, BodyState state) {
        const btQuaternion turn = body.getOrientation();
        state.position = fromBullet(body.getCenterOfMassPosition());
        state.turn = {turn.w(), turn.x(), turn.y(), turn.z()};
        state.velocity = fromBullet(body.getLinearVelocity());
        state.spin = fromBullet(body.getAngularVelocity());
        state.resting = !body.isActive();
        return state;
    }

    void noteContacts(Standing& standing) {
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
            else if (first == kBall || second == kBall || standing[first].struck || standing[second].struck)
                standing[first].struck = standing[second].struck = true;
        }
    }

    /// Bullet's rolling friction stops a ball short, and it waits two seconds before it lets one sleep.
    void slow(int item, const Field& field) {
        btRigidBody& body = *m_bodies[item];
        if (!m_grounded[item])
            return;
        const double loss = field.constants.rollingDrag * field.constants.gravity * physics::kStepSeconds;
        body.setLinearVelocity(slowedBy(body.getLinearVelocity(), loss));
        body.setAngularVelocity(slowedBy(body.getAngularVelocity(), loss / field.bodies[item].radius));
        if (body.getDeactivationTime() > kRestingSeconds && body.getLinearVelocity().isZero())
            body.setDeactivationTime(2 * gDeactivationTime);
    }

    physics::World m_world;
    std::vector<btRigidBody*> m_bodies; ///< null when out of play
    std::vector<char> m_grounded;
    double m_leastRadius = kEndless;
};

Result<Field> Field::of(const Stage& stage, const Constants& constants) {
    const Scene& scene = stage.scene;
    const MeshPtr ground = stage.collision();
    if (scene.collisionMesh.isEmpty())
        return failure(Tr::tr("The scene has no collision mesh to play on."));
    if (!ground)
        return failure(
            Tr::tr("The collision mesh %1 is missing, so there is nothing to play on.").arg(scene.collisionMesh));
    if (ground->bounds().isEmpty())
        return failure(
            Tr::tr("The collision mesh %1 is empty, so there is nothing to play on.").arg(scene.collisionMesh));
    for (int item = 0; item <= scene.pinCount(); ++item) {
        const Body& body = scene.bodies[item];
        if (body.radius < kLeastRadius || body.mass < 1 / kFarthest || body.mass > kFarthest)
            return failure(
                Tr::tr("%1 needs a radius of at least 0.01, and a mass from 0.00001 to 100000.").arg(nameOfItem(item)));
    }
    Box all = stage.bounds();
    all.add(ground->bounds());
    if (!Box::around({}, kFarthest).holds(all))
        return failure(Tr::tr("The scene is too large to play: all of it must lie within 100000 of the origin."));
    if (const size_t most = 100 + 4 * scene.bodies.size(); overlaps(scene, most).size() == most)
        return failure(Tr::tr("Too many pins start inside each other. Move them apart to play."));
    return Field{scene.bodies, scene.lowerBound, ground, constants};
}

int pinsLeft(const Standing& standing) {
    return static_cast<int>(
        std::count_if(standing.begin() + 1, standing.end(), [](const BodyState& pin) { return !pin.fallen; }));
}

Match::Match(const Field& field) : Match(field, startOf(field)) {}
Match::Match(Field field, Standing standing) : m_field(std::move(field)), m_standing(std::move(standing)) {}
Match::~Match() = default;
Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;

void Match::throwBall(Vec2 velocity) {
    const double speed = std::hypot(velocity.x, velocity.y);
    if (speed > m_field.constants.topSpeed)
        velocity *= m_field.constants.topSpeed / speed;
    const Body& ball = m_field.bodies[kBall];
    const Vec3 along(velocity, 0);
    // It leaves already rolling, so that it keeps the speed that it was given.
    m_standing[kBall] = {.position = ball.location, .velocity = along, .spin = glm::cross(kUp, along) / ball.radius};
    m_simulation = std::make_unique<Simulation>(m_field, m_standing, true);
    m_ballInPlay = true;
    m_stepsOfThrow = 0;
}

void Match::endThrow() {
    if (std::exchange(m_ballInPlay, false))
        m_simulation->remove(kBall);
}

void Match::step() {
    if (!isStill()) {
        if (!m_simulation)
            m_simulation = std::make_unique<Simulation>(m_field, m_standing, false);
        m_simulation->step(m_field, m_standing);
    }
    ++m_stepsOfThrow;
    if (m_standing[kBall].fallen || secondsLeft() <= 0)
        endThrow();
}

double Match::run(double seconds, const std::stop_token& stop) {
    const auto most = std::llround(seconds * physics::kStepsPerSecond);
    long long steps = 0;
    for (; steps < most && !isStill() && !stop.stop_requested(); ++steps)
        step();
    return static_cast<double>(steps) / physics::kStepsPerSecond;
}

void Match::settle(const std::stop_token& stop) {
    run(kSettleSeconds, stop);
}

double Match::secondsLeft() const {
    return m_ballInPlay
               ? m_field.constants.throwSeconds - static_cast<double>(m_stepsOfThrow) / physics::kStepsPerSecond
               : 0;
}

bool Match::isStill() const {
    return std::all_of(m_standing.begin() + (m_ballInPlay ? 0 : 1), m_standing.end(),
                       [](const BodyState& body) { return body.fallen || body.resting; });
}

} // namespace triptych::bowling
