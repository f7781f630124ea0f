#pragma once

#include "core/ultrapool/play/collider.h"
#include "core/ultrapool/play/constants.h"

#include <functional>
#include <map>

namespace triptych::ultrapool {

/// A ball has met something, at this many seconds after the hit.
struct Event {
    enum class Met { Cushion, Ball, Block };

    double time = 0;
    int ball = 0;
    Met met = Met::Cushion;
    int block = -1;
    bool operator==(const Event&) const = default;
};

/// How a block looks in play.
enum class BlockState { Ready, Active, Recharging };

/// One shot, from the hit until all is still. The same input gives the same result.
class Simulation {
public:
    /// Hits the ball. A shot above the top speed is played at the top speed.
    Simulation(SharedTableLayout layout, Balls balls, const Shot& shot, const Constants& constants,
               StopCondition stop = {});

    /// Advances by one fixed step.
    void step();
    /// Advances until all is still, or until the stop condition is met.
    void finish();
    /// Says whether no ball moves and no pulse lasts.
    bool isStill() const { return m_pulses.empty() && m_rolling.empty(); }
    /// Says whether the stop condition has cut the shot short, which leaves the balls in no meaningful state.
    bool wasStopped() const { return m_stop.wasMet(); }
    /// Has `listener` called with a ball's index and a cell whenever the ball's centre enters that cell.
    void onCellEntered(std::function<void(int, QPoint)> listener) { m_onCellEntered = std::move(listener); }

    /// Returns the time since the hit.
    double seconds() const;
    const Balls& balls() const { return m_balls; }
    const std::vector<Event>& events() const { return m_events; }
    /// Returns the state of each block that is not simply ready.
    std::map<int, BlockState> blockStates() const;

private:
    struct Pulse {
        int block = 0;
        double until = 0;
    };

    void findRollingBalls();
    bool isNearSolid(const BallState& ball, QPoint cell) const;
    void applyPulses(double seconds);
    void applyDrag(double seconds);
    bool collide(double seconds);
    void meetBlocks(RollingBall& rolling);
    void meetReflecter(int index);
    void rollOnto(int index, int block);
    void resize(BallState& ball, double factor);
    void note(int ball, Event::Met met, int block = -1);

    SharedTableLayout m_layout;
    Constants m_constants;
    Balls m_balls;
    Collider m_collider;
    StopCondition m_stop;
    std::function<void(int, QPoint)> m_onCellEntered;
    std::vector<RollingBall> m_rolling;
    std::vector<QPoint> m_cells; ///< by ball: the cell that it was last seen in
    double m_smallestRadius = kStartRadius;
    std::vector<Contact> m_contacts; ///< of the last part of a step, so that one touch is one event
    std::vector<Pulse> m_pulses;
    std::set<int> m_spent;
    std::vector<Event> m_events;
    long m_steps = 0;
    double m_now = 0;
};

} // namespace triptych::ultrapool
