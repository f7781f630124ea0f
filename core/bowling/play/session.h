#pragma once

#include "core/bowling/play/match.h"

namespace triptych::bowling {

/// A person's play of one scene: the throws used, which can be taken back, and the path of the last.
class Session {
public:
    explicit Session(const PlayableScene& playable) : m_match(playable) {}

    const Match& match() const { return m_match; }
    bool canThrow() const { return !m_match.isBallInPlay() && !m_match.isCleared(); }
    /// Something moves, or the countdown runs.
    bool isRunning() const { return m_match.isBallInPlay() || !m_match.isStill(); }
    int throwsUsed() const { return static_cast<int>(m_before.size()); }
    const std::vector<Vec3>& trail() const { return m_trail; }
    /// As the player sees them: between throws the ball is back at its start.
    BodyStates states() const;

    void throwBall(const Vec2& velocity);
    void putBallBack() { m_match.endThrow(); }
    void advance(int steps);
    void takeBack();

private:
    Match m_match;
    std::vector<BodyStates> m_before; ///< each throw
    std::vector<Vec3> m_trail;
};

} // namespace triptych::bowling
