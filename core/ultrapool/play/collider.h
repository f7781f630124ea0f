#pragma once

#include "core/ultrapool/play/ball_state.h"

#include <set>

class btRigidBody; // NOLINT(readability-identifier-naming): Bullet names it.

namespace triptych::physics {
class World;
}

namespace triptych::ultrapool {

/// A ball has pushed against something.
struct Contact {
    enum class With { Cushion, Ball, Bumper };

    int ball = 0;
    With with = With::Cushion;
    int other = 0; ///< which cushion, ball or block
    auto operator<=>(const Contact&) const = default;
};

/// Moves balls, and has Bullet bounce them off the cushions, the bumpers and each other, with no loss of energy.
class Collider {
public:
    explicit Collider(SharedLayout layout);
    ~Collider();
    Q_DISABLE_COPY_MOVE(Collider)

    /// Moves the balls on by this time, in which none may go further than a part of its radius.
    std::vector<Contact> move(Balls& balls, double seconds);

private:
    std::vector<int> ballsInTouch(const Balls& balls);
    bool touchesFixture(const BallState& ball);
    void addBumper(int block);
    void placeBody(int index, const BallState& ball);
    std::vector<Contact> contacts() const;

    SharedLayout m_layout;
    std::unique_ptr<physics::World> m_world;
    std::vector<btRigidBody*> m_bodies; ///< by ball; null until it first touches something
    std::vector<int> m_inWorld;
    std::vector<int> m_byLeftEdge;
    std::set<int> m_bumpers;
};

} // namespace triptych::ultrapool
