#pragma once

#include "core/bowling/play/constants.h"
#include "core/bowling/stage.h"

#include <glm/ext/quaternion_double.hpp>
#include <stop_token>

namespace triptych::bowling {

/// What a game is played on.
struct Field {
    std::vector<Body> bodies;
    double lowerBound = 0;
    MeshPtr ground;
    Constants constants;

    /// Fails, and says why, for a scene that cannot be played.
    static Result<Field> of(const Stage& stage, const Constants& constants);
    bool operator==(const Field&) const = default;
};

struct BodyState {
    Vec3 position{};
    glm::dquat turn{1, 0, 0, 0};
    Vec3 velocity{};
    Vec3 spin{};
    bool fallen = false;
    bool resting = false;
    bool struck = false; ///< another body has hit it

    bool operator==(const BodyState&) const = default;
};

/// The ball, then the pins.
using Standing = std::vector<BodyState>;

int pinsLeft(const Standing& standing);

/// One scene in play. Each throw starts a fresh Bullet world, so it depends on nothing but how the bodies stand.
class Match {
public:
    explicit Match(const Field& field);
    Match(Field field, Standing standing);
    ~Match();
    Match(Match&&) noexcept;
    Match& operator=(Match&&) noexcept;

    /// From the ball's place in the scene. A throw above the top speed is slowed to it.
    void throwBall(Vec2 velocity);
    /// Takes the ball out of play. Its state stays as it was, to be read.
    void endThrow();
    /// Advances by physics::kStepSeconds.
    void step();
    /// Steps until all is still, or for this long at most. Gives the time that passed.
    double run(double seconds, const std::stop_token& stop = {});
    /// Lets the pins come to rest, as they do while a player takes aim.
    void settle(const std::stop_token& stop = {});

    const Field& field() const { return m_field; }
    const Standing& standing() const { return m_standing; }
    bool isBallInPlay() const { return m_ballInPlay; }
    double secondsLeft() const;
    bool isStill() const;
    /// A scene with no pins is never cleared.
    bool isCleared() const { return m_standing.size() > 1 && pinsLeft(m_standing) == 0; }

private:
    class Simulation;

    Field m_field;
    Standing m_standing;
    std::unique_ptr<Simulation> m_simulation;
    bool m_ballInPlay = false;
    int m_stepsOfThrow = 0;
};

/// How long pins may go on moving after a throw before they are taken as they stand.
inline constexpr double kAftermathSeconds = 10;

} // namespace triptych::bowling
