#pragma once

#include "core/ultrapool/play/contact_solver.h"
#include "core/ultrapool/play/near_pairs.h"
#include "core/ultrapool/play/stop_condition.h"

namespace triptych::ultrapool {

/// A ball that is moving, with what is known of its surroundings.
struct RollingBall {
    int index = 0;
    bool isNearSolid = false; ///< whether it can touch a bumper or a reflecter without leaving its cell
};

/// Moves balls on, and hands those that touch something to Bullet. Bullet finds contacts before it moves anything, so a
/// ball that touches nothing would only roll on. That is most balls at most times, and it makes the analyses fast.
class Collider {
public:
    explicit Collider(SharedTableLayout layout);

    /// Moves the balls on by this time, in which none may go further than a part of its radius. `rolling` lists all
    /// that move. It returns whether any ball touched something, after which others may be moving. If `stop` is met, it
    /// leaves the step half done.
    bool move(Balls& balls, const std::vector<RollingBall>& rolling, double seconds, StopCondition& stop);
    /// Returns, in order, what the balls pushed against in the last move.
    const std::vector<Contact>& contacts() const { return m_contacts; }
    /// Notes that a ball's radius has changed.
    void noteResize() { m_near.invalidate(); }

private:
    void findTouches(const Balls& balls, const std::vector<RollingBall>& rolling);
    bool touchesCushion(const BallState& ball) const;
    bool touchesBumper(const BallState& ball) const;
    void bounce(Balls& balls, double seconds, StopCondition& stop);

    SharedTableLayout m_layout;
    QSizeF m_size;
    NearPairs m_near;
    std::optional<ContactSolver> m_solver;
    /// A ball that touches a cushion or a bumper is paired with itself.
    std::vector<BallPair> m_touches;
    std::vector<int> m_group;
    std::vector<Contact> m_contacts;
};

} // namespace triptych::ultrapool
