#pragma once

#include "core/bowling/play/match.h"

namespace triptych::bowling {

/// A throw, with all that is needed to play it again.
struct PlayedThrow {
    BodyStates before;
    Vec2 velocity{};
};

/// A person's play of one scene: the throws used, which can be taken back, and the path of the last.
class Session {
public:
    explicit Session(const PlayableScene& playable) : m_match(playable) {}
    /// Starts with this ball just thrown.
    Session(const PlayableScene& playable, const PlayedThrow& thrown);

    /// Returns the session that saved() wrote, or none if the bytes are not those of a game of this scene.
    static std::optional<Session> resumed(const PlayableScene& playable, const QByteArray& bytes);
    /// Returns how the pins stand now and stood before each throw. A ball in play is not kept.
    QByteArray saved() const;

    const Match& match() const { return m_match; }
    bool canThrow() const { return !m_match.isBallInPlay() && !m_match.isCleared(); }
    /// Returns whether something moves or the countdown runs.
    bool isRunning() const { return m_match.isBallInPlay() || !m_match.isStill(); }
    int throwsUsed() const { return static_cast<int>(m_before.size()); }
    /// Returns the path of the ball in the last throw.
    const std::vector<Vec3>& trail() const { return m_trail; }
    /// Returns the last throw, unless it was taken back or was made before the game was resumed.
    std::optional<PlayedThrow> lastThrow() const;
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
    void startThrow(const Vec2& velocity);

    Match m_match;
    std::vector<BodyStates> m_before; ///< each throw
    std::optional<Vec2> m_lastVelocity;
    std::vector<Vec3> m_trail;
};

} // namespace triptych::bowling
