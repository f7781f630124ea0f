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

/// Has Bullet bounce a group of balls off the cushions, the bumpers and each other, with no loss of energy.
class ContactSolver {
public:
    explicit ContactSolver(SharedTableLayout layout);
    ~ContactSolver();
    Q_DISABLE_COPY_MOVE(ContactSolver)

    /// Gives the balls of `group`, a sorted list of indexes, their velocities after a step of `seconds`, and pushes
    /// apart those that overlap. It does not roll them on. It adds to `contacts`, and returns the length of the longest
    /// push.
    double solve(Balls& balls, const std::vector<int>& group, double seconds, std::vector<Contact>& contacts);
    /// Takes the balls out of Bullet's world, so that it forgets what they touched.
    void clear();
    /// Returns how many bumpers the world holds. It keeps each one that a ball has come near.
    size_t bumperCount() const { return m_bumpers.size(); }

private:
    void addBumper(int block);
    void placeBody(size_t place, int index, const BallState& ball);
    void collectContacts(std::vector<Contact>& found) const;

    SharedTableLayout m_layout;
    std::unique_ptr<physics::World> m_world;
    /// The nth body stands for the nth ball of whichever group is being solved.
    std::vector<btRigidBody*> m_bodies;
    std::set<int> m_bumpers;
};

} // namespace triptych::ultrapool
