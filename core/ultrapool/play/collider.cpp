#include "core/ultrapool/play/collider.h"

#include "core/physics/world.h"

#include <numeric>

namespace triptych::ultrapool {
namespace {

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

double leftEdgeOf(const BallState& ball) {
    return ball.position.x() - ball.solidRadius();
}

} // namespace

Collider::Collider(SharedLayout layout) : m_layout(std::move(layout)), m_world(std::make_unique<physics::World>()) {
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

Collider::~Collider() = default;

std::vector<Contact> Collider::move(Balls& balls, double seconds) {
    // Bullet finds contacts before it moves anything. So a ball that touches nothing now would only roll on, and need
    // not be in its world at all: that is most balls at most times, and what makes the analyses fast.
    const std::vector<int> touching = ballsInTouch(balls);
    for (const int index : m_inWorld) {
        if (!std::ranges::binary_search(touching, index))
            m_world->remove(*m_bodies[index]);
    }
    m_inWorld = touching;
    for (const int index : touching)
        placeBody(index, balls[index]);
    for (BallState& ball : balls)
        ball.position += ball.velocity * seconds;
    if (touching.empty())
        return {};

    const double energy = energyOf(balls, touching);
    m_world->step(seconds);
    for (const int index : touching) {
        const btVector3& position = m_bodies[index]->getWorldTransform().getOrigin();
        const btVector3& velocity = m_bodies[index]->getLinearVelocity();
        // A ball that has grown, or is squeezed by others, could otherwise be pressed through a cushion.
        balls[index].position = closestPoint(QRectF(QPointF(), m_layout->size()).adjusted(0.05, 0.05, -0.05, -0.05),
                                             {position.x(), position.y()});
        balls[index].velocity = {velocity.x(), velocity.y()};
    }
    // Where a ball meets two things in one step, each bounce is solved as if it were alone, and together they can give
    // more than came in.
    if (const double now = energyOf(balls, touching); now > energy) {
        for (const int index : touching)
            balls[index].velocity *= std::sqrt(energy / now);
    }
    return contacts();
}

std::vector<int> Collider::ballsInTouch(const Balls& balls) {
    if (m_byLeftEdge.empty()) {
        m_bodies.resize(balls.size());
        m_byLeftEdge.resize(balls.size());
        std::iota(m_byLeftEdge.begin(), m_byLeftEdge.end(), 0);
    }
    const auto leftEdge = [&](int index) { return leftEdgeOf(balls[index]); };
    if (!std::ranges::is_sorted(m_byLeftEdge, {}, leftEdge))
        std::ranges::stable_sort(m_byLeftEdge, {}, leftEdge);

    std::vector<int> touching;
    for (auto one = m_byLeftEdge.begin(); one != m_byLeftEdge.end(); ++one) {
        const BallState& ball = balls[*one];
        if (ball.pocketed)
            continue;
        const size_t before = touching.size();
        for (auto other = one + 1;
             other != m_byLeftEdge.end() && leftEdge(*other) <= ball.position.x() + ball.solidRadius(); ++other) {
            const BallState& next = balls[*other];
            const QPointF apart = next.position - ball.position;
            const double reach = ball.solidRadius() + next.solidRadius();
            if (!next.pocketed && QPointF::dotProduct(apart, apart) <= reach * reach)
                touching.push_back(*other);
        }
        if (touching.size() > before || (ball.isMoving() && touchesFixture(ball)))
            touching.push_back(*one);
    }
    std::ranges::sort(touching);
    touching.erase(std::ranges::unique(touching).begin(), touching.end());
    return touching;
}

bool Collider::touchesFixture(const BallState& ball) {
    const QRect cells = cellsRound(ball.position, ball.solidRadius());
    bool touches = !m_layout->cells().bounds().contains(cells);
    forEachPoint(cells, [&](QPoint cell) {
        if (const int block = m_layout->blockAt(cell); block >= 0 && m_layout->blocks()[block].kind == Kind::Bumper) {
            addBumper(block);
            touches = true;
        }
    });
    return touches;
}

void Collider::addBumper(int block) {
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

void Collider::placeBody(int index, const BallState& ball) {
    touchesFixture(ball);
    btRigidBody*& body = m_bodies[index];
    if (!body)
        body = &addElastic(*m_world, std::make_shared<btSphereShape>(ball.solidRadius()), ball.mass(), ball.position,
                           Contact::With::Ball, index);
    auto& sphere = static_cast<btSphereShape&>(*body->getCollisionShape());
    if (sphere.getRadius() != ball.solidRadius()) {
        m_world->remove(*body);
        sphere.setUnscaledRadius(ball.solidRadius());
        body->setMassProps(ball.mass(), {1, 1, 1});
        body->updateInertiaTensor();
    }
    body->getWorldTransform().setOrigin(toBullet(ball.position));
    body->setLinearVelocity(toBullet(ball.velocity));
    if (!body->isInWorld())
        m_world->dynamics().addRigidBody(body);
}

std::vector<Contact> Collider::contacts() const {
    std::vector<Contact> found;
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
    std::ranges::sort(found);
    return found;
}

} // namespace triptych::ultrapool
