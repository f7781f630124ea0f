#pragma once

#include "core/ultrapool/play/collider.h"
#include "core/ultrapool/play/constants.h"

#include <map>

namespace triptych::ultrapool {

struct Event {
    enum class Met { Cushion, Ball, Block };

    double time = 0;
    int ball = 0;
    Met met = Met::Cushion;
    int block = -1;
    bool operator==(const Event&) const = default;
};

/// How a block looks in play.
enum class Charge { Ready, Active, Recharging };

/// One shot, from the hit until all is still. The same input gives the same result.
class Simulation {
public:
    /// A shot above the top speed is played at the top speed.
    Simulation(SharedLayout layout, Balls balls, const Shot& shot, const Constants& constants);

    /// Advances by one fixed step.
    void step();
    void finish();
    bool isStill() const;

    double seconds() const;
    const Balls& balls() const { return m_balls; }
    const std::vector<Event>& events() const { return m_events; }
    /// The blocks that are not simply ready.
    std::map<int, Charge> charges() const;

private:
    struct Pulse {
        int block = 0;
        double until = 0;
    };

    void accelerate(double seconds);
    void collide(double seconds);
    void meetReflecter(int index);
    void rollOver(int index);
    void resize(BallState& ball, double factor) const;
    void note(int ball, Event::Met met, int block = -1);

    SharedLayout m_layout;
    Constants m_constants;
    Balls m_balls;
    Collider m_collider;
    std::vector<int> m_over;         ///< by ball: the block that its centre is in
    std::vector<Contact> m_contacts; ///< of the last part of a step, so that one touch is one event
    std::vector<Pulse> m_pulses;
    std::set<int> m_spent;
    std::vector<Event> m_events;
    long m_steps = 0;
    double m_now = 0;
};

} // namespace triptych::ultrapool
