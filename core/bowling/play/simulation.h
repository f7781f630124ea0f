#pragma once

#include "core/bowling/play/body_state.h"
#include "core/bowling/play/playable_scene.h"
#include "core/physics/world.h"

namespace triptych::bowling {

/// The Bullet world of one throw. It holds the ground and the bodies that have not fallen.
class Simulation {
public:
    /// Puts the pins, and the ball if it is asked for, into a fresh world in the given states.
    Simulation(const PlayableScene& playable, const BodyStates& states, bool withBall);

    /// Takes a body out of the world, unless it is out already.
    void remove(int item);
    /// Advances by physics::kStepSeconds, and writes the bodies' new states into `states`. Returns false if it
    /// stopped within the step, after which the world is of no further use.
    bool step(const PlayableScene& playable, BodyStates& states, const StopTest& mustStop);

private:
    static void collideUnlessStopped(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                                     const btDispatcherInfo& info);
    btRigidBody& addBody(const Body& body, const BodyState& state);
    void noteContacts(BodyStates& states);
    void slow(int item, const PlayableScene& playable);

    physics::World m_world;
    std::vector<btRigidBody*> m_bodies; ///< A body that is out of play is null.
    std::vector<char> m_grounded;
    double m_leastRadius = kInfinity;
    const StopTest* m_mustStop = nullptr; ///< This is set only during a step.
    unsigned m_pairsSeen = 0;
    bool m_stopped = false;
};

} // namespace triptych::bowling
