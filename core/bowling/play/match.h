#pragma once

#include "core/bowling/play/body_state.h"
#include "core/bowling/play/playable_scene.h"

namespace triptych::bowling {

class Simulation;

/// One scene in play. Each throw starts a fresh Bullet world, so it depends on nothing but how the bodies stand.
class Match {
public:
    /// Starts with all bodies where the scene puts them, and the ball out of play.
    explicit Match(const PlayableScene& playable);
    /// Goes on from these states, with the ball out of play.
    Match(PlayableScene playable, BodyStates states);
    ~Match();
    Match(Match&&) noexcept;
    Match& operator=(Match&&) noexcept;

    /// Throws the ball from its place in the scene. A throw above the top speed is slowed to it.
    void throwBall(Vec2 velocity);
    /// Takes the ball out of play. Its state stays as it was, to be read.
    void endThrow();
    /// Advances by physics::kStepSeconds. Returns false if it was stopped, after which the match must not go on.
    bool step(const StopTest& mustStop = {});
    /// Steps until all is still, until it is stopped, or for this long at most. Returns the time that passed.
    double run(double seconds, const StopTest& mustStop = {});
    /// Lets the pins come to rest, as they do while a player takes aim.
    void settle(const StopTest& mustStop = {});

    const PlayableScene& playable() const { return m_playable; }
    const BodyStates& states() const { return m_states; }
    bool isBallInPlay() const { return m_ballInPlay; }
    /// Returns the time until the ball is taken back, or 0 if it is out of play.
    double secondsLeft() const;
    /// Returns whether each body in play rests or has fallen off.
    bool isStill() const;
    /// Returns whether all pins have fallen off. A scene with no pins is never cleared.
    bool isCleared() const { return m_states.size() > 1 && pinsLeft(m_states) == 0; }

private:
    PlayableScene m_playable;
    BodyStates m_states;
    std::unique_ptr<Simulation> m_simulation;
    bool m_ballInPlay = false;
    int m_stepsOfThrow = 0;
};

/// How long pins may go on moving after a throw before they are taken as they stand.
inline constexpr double kSecondsAfterThrow = 10;

} // namespace triptych::bowling
