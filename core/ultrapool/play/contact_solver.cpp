#include "core/ultrapool/play/contact_solver.h"

#include "core/physics/world.h"

namespace triptych::ultrapool {
namespace {

/// A cushion is a box this many cells thick, so that no ball can be pressed through it.
constexpr double kCushionDepth = 10;

btVector3 toBullet(QPointF point) {
    return {point.x(), point.y(), 0};
}

/// Bullet keeps a contact for a while after the bodies part, and would brake a slow ball on it.
void keepOnlyRealContacts(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info) {
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    if (!pair.m_algorithm)
        return;
    btManifoldArray manifolds;
    pair.m_algorithm->getAllContactManifolds(manifolds);
    for (int index = 0; index < manifolds.size(); ++index) {
        for (int point = manifolds[index]->getNumContacts() - 1; point >= 0; --point) {
            if (manifolds[index]->getContactPoint(point).getDistance() > 0)
                manifolds[index]->removeContactPoint(point);
        }
    }
}

btRigidBody& addElastic(physics::World& world, std::shared_ptr<btCollisionShape> shape, double mass, QPointF centre,
                        Contact::With what, int number) {
    btRigidBody& body = world.add(std::move(shape), mass, toBullet(centre));
    body.setFriction(0);
    body.setRestitution(1);
    body.setLinearFactor({1, 1, 0});
    body.setAngularFactor(0);
    body.setUserIndex(static_cast<int>(what));
    body.setUserIndex2(number);
    return body;
}

double energyOf(const Balls& balls, const std::vector<int>& indexes) {
    double energy = 0;
    for (const int index : indexes)
        energy += balls[index].mass() * QPointF::dotProduct(balls[index].velocity, balls[index].velocity) / 2;
    return energy;
}

} // namespace

ContactSolver::ContactSolver(SharedTableLayout layout)
    : m_layout(std::move(layout)), m_world(std::make_unique<physics::World>()) {
    m_world->dispatcher().setNearCallback(keepOnlyRealContacts);
    btContactSolverInfo& solver = m_world->dynamics().getSolverInfo();
    solver.m_restitutionVelocityThreshold = 0;
    solver.m_numIterations = 50;
    solver.m_leastSquaresResidualThreshold = 1e-20;
    // Not switched off by its flag: then Bullet would not say which contacts pushed.
    solver.m_warmstartingFactor = 0;

    const QRectF cloth(QPointF(), m_layout->size());
    const QRectF all = cloth.adjusted(-kCushionDepth, -kCushionDepth, kCushionDepth, kCushionDepth);
    int number = 0;
    for (const QRectF& cushion : {QRectF(all.topLeft(), QPointF(all.right(), 0)),
                                  QRectF(QPointF(all.left(), cloth.bottom()), all.bottomRight()),
                                  QRectF(all.topLeft(), QPointF(0, all.bottom())),
                                  QRectF(QPointF(cloth.right(), all.top()), all.bottomRight())}) {
        const btVector3 halves(cushion.width() / 2, cushion.height() / 2, kCushionDepth);
        addElastic(*m_world, std::make_shared<btBoxShape>(halves), 0, cushion.center(), Contact::With::Cushion,
                   number++);
    }
}

ContactSolver::~ContactSolver() = default;

double ContactSolver::solve(Balls& balls, const std::vector<int>& group, double seconds,
                            std::vector<Contact>& contacts) {
    for (size_t place = group.size(); place < m_bodies.size(); ++place)
        m_world->remove(*m_bodies[place]);
    for (size_t place = 0; place < group.size(); ++place)
        placeBody(place, group[place], balls[group[place]]);

    const double energy = energyOf(balls, group);
    m_world->step(seconds);
    double longestPush = 0;
    for (size_t place = 0; place < group.size(); ++place) {
        BallState& ball = balls[group[place]];
        const btVector3& position = m_bodies[place]->getWorldTransform().getOrigin();
        const btVector3& velocity = m_bodies[place]->getLinearVelocity();
        ball.velocity = {velocity.x(), velocity.y()};
        const QPointF push = QPointF(position.x(), position.y()) - ball.velocity * seconds - ball.position;
        ball.position += push;
        longestPush = std::max(longestPush, lengthOf(push));
    }
    // Where a ball meets two things in one step, each bounce is solved as if it were alone, and together they can give
    // more than came in.
    if (const double now = energyOf(balls, group); now > energy) {
        for (const int index : group)
            balls[index].velocity *= std::sqrt(energy / now);
    }
    collectContacts(contacts);
    return longestPush;
}

void ContactSolver::clear() {
    for (btRigidBody* body : m_bodies)
        m_world->remove(*body);
}

void ContactSolver::addBumper(int block) {
    if (!m_bumpers.insert(block).second)
        return;
    const QRectF area = m_layout->blocks()[block].cells;
    const double radius = std::min(area.width(), area.height()) / 2;
    const double straight = std::abs(area.width() - area.height());
    std::shared_ptr<btCollisionShape> shape;
    if (straight == 0)
        shape = std::make_shared<btSphereShape>(radius);
    else if (area.width() > area.height())
        shape = std::make_shared<btCapsuleShapeX>(radius, straight);
    else
        shape = std::make_shared<btCapsuleShape>(radius, straight);
    addElastic(*m_world, shape, 0, area.center(), Contact::With::Bumper, block);
}

void ContactSolver::placeBody(size_t place, int index, const BallState& ball) {
    forEachPoint(cellsRound(ball.position, ball.solidRadius()), [&](QPoint cell) {
        if (const int block = m_layout->blockAt(cell); block >= 0 && m_layout->blocks()[block].kind == Kind::Bumper)
            addBumper(block);
    });
    if (place == m_bodies.size())
        m_bodies.push_back(&addElastic(*m_world, std::make_shared<btSphereShape>(ball.solidRadius()), ball.mass(),
                                       ball.position, Contact::With::Ball, index));
    btRigidBody& body = *m_bodies[place];
    auto& sphere = static_cast<btSphereShape&>(*body.getCollisionShape());
    if (body.getUserIndex2() != index || sphere.getRadius() != ball.solidRadius()) {
        m_world->remove(body);
        body.setUserIndex2(index);
        sphere.setUnscaledRadius(ball.solidRadius());
        body.setMassProps(ball.mass(), {1, 1, 1});
        body.updateInertiaTensor();
    }
    body.getWorldTransform().setOrigin(toBullet(ball.position));
    body.setLinearVelocity(toBullet(ball.velocity));
    if (!body.isInWorld())
        m_world->dynamics().addRigidBody(&body);
}

void ContactSolver::collectContacts(std::vector<Contact>& found) const {
    btCollisionDispatcher& dispatcher = m_world->dispatcher();
    for (int index = 0; index < dispatcher.getNumManifolds(); ++index) {
        const btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(index);
        double impulse = 0;
        for (int point = 0; point < manifold.getNumContacts(); ++point)
            impulse += manifold.getContactPoint(point).getAppliedImpulse();
        for (const auto& [one, other] : {std::pair(manifold.getBody0(), manifold.getBody1()),
                                         std::pair(manifold.getBody1(), manifold.getBody0())}) {
            if (impulse > 1e-9 && one->getUserIndex() == static_cast<int>(Contact::With::Ball))
                found.push_back(
                    {one->getUserIndex2(), static_cast<Contact::With>(other->getUserIndex()), other->getUserIndex2()});
        }
    }
}

} // namespace triptych::ultrapool
