#include "core/bowling/play/match.h"

#include "core/bowling/play/simulation.h"

namespace triptych::bowling {
namespace {

/// Pins that still move after this long are rolling away, and waiting longer would only change the scene.
constexpr double kSettleSeconds = 5;

BodyStates startOf(const PlayableScene& playable) {
    BodyStates states;
    for (const Body& body : playable.bodies)
        states.push_back({body.location});
    return states;
}

} // namespace

Match::Match(const PlayableScene& playable) : Match(playable, startOf(playable)) {}
Match::Match(PlayableScene playable, BodyStates states)
    : m_playable(std::move(playable)), m_states(std::move(states)) {}
Match::~Match() = default;
Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;

void Match::throwBall(Vec2 velocity) {
    const double speed = std::hypot(velocity.x, velocity.y);
    if (speed > m_playable.constants.topSpeed)
        velocity *= m_playable.constants.topSpeed / speed;
    const Body& ball = m_playable.bodies[kBall];
    const Vec3 along(velocity, 0);
    // It leaves already rolling, so that it keeps the speed that it was given.
    m_states[kBall] = {.position = ball.location, .velocity = along, .spin = glm::cross(kUp, along) / ball.radius};
    m_simulation = std::make_unique<Simulation>(m_playable, m_states, true);
    m_ballInPlay = true;
    m_stepsOfThrow = 0;
}

void Match::endThrow() {
    if (std::exchange(m_ballInPlay, false))
        m_simulation->remove(kBall);
}

bool Match::step(const StopTest& mustStop) {
    if (!isStill()) {
        if (!m_simulation)
            m_simulation = std::make_unique<Simulation>(m_playable, m_states, false);
        if (!m_simulation->step(m_playable, m_states, mustStop))
            return false;
    }
    ++m_stepsOfThrow;
    if (m_states[kBall].fallen || secondsLeft() <= 0)
        endThrow();
    return true;
}

double Match::run(double seconds, const StopTest& mustStop) {
    const auto most = std::llround(seconds * physics::kStepsPerSecond);
    long long steps = 0;
    while (steps < most && !isStill() && step(mustStop))
        ++steps;
    return static_cast<double>(steps) / physics::kStepsPerSecond;
}

void Match::settle(const StopTest& mustStop) {
    run(kSettleSeconds, mustStop);
}

double Match::secondsLeft() const {
    return m_ballInPlay
               ? m_playable.constants.throwSeconds - static_cast<double>(m_stepsOfThrow) / physics::kStepsPerSecond
               : 0;
}

bool Match::isStill() const {
    return std::all_of(m_states.begin() + (m_ballInPlay ? 0 : 1), m_states.end(),
                       [](const BodyState& body) { return body.fallen || body.resting; });
}

} // namespace triptych::bowling
