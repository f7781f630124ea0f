#include "core/bowling/play/match.h"

#include "core/bowling/play/simulation.h"

namespace triptych::bowling {
namespace {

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

void Match::step() {
    if (!isStill()) {
        if (!m_simulation)
            m_simulation = std::make_unique<Simulation>(m_playable, m_states, false);
        m_simulation->step(m_playable, m_states);
    }
    ++m_stepsOfThrow;
    if (m_states[kBall].fallen || secondsLeft() <= 0)
        endThrow();
}

double Match::run(double seconds, const std::stop_token& stop) {
    const auto most = std::llround(seconds * physics::kStepsPerSecond);
    long long steps = 0;
    for (; steps < most && !isStill() && !stop.stop_requested(); ++steps)
        step();
    return static_cast<double>(steps) / physics::kStepsPerSecond;
}

void Match::settle(const std::stop_token& stop) {
    run(kSettleSeconds, stop);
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
