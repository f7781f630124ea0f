#pragma once

#include "core/bowling/play/match.h"

namespace triptych::bowling {

/// A person's play of one scene: the throws used, which can be taken back, and the path of the last.
class Session {
public:
    explicit Session(const PlayableScene& playable) : m_match(playable) {}

    const Match& match() const { return m_match; }
    bool canThrow() const { return !m_match.isBallInPlay() && !m_match.isCleared(); }
    /// Returns whether something moves or the countdown runs.
    bool isRunning() const { return m_match.isBallInPlay() || !m_match.isStill(); }
    int throwsUsed() const { return static_cast<int>(m_before.size()); }
    /// Returns the path of the ball in the last throw.
    const std::vector<Vec3>& trail() const { return m_trail; }
    /// Returns the states as the player sees them: between throws the ball is back at its start.
    BodyStates states() const;

    /// Starts a throw, which must be allowed by canThrow().
    void throwBall(const Vec2& velocity);
    /// Ends the throw early. The pins go on moving.
    void putBallBack() { m_match.endThrow(); }
    /// Plays this many steps of the physics.
    void advance(int steps);
    /// Returns the pins to where they were before the last throw, if there was one.
    void takeBack();

private:
    Match m_match;
    std::vector<BodyStates> m_before; ///< each throw
    std::vector<Vec3> m_trail;
};

} // namespace triptych::bowling
