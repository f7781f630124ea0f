#include "core/bowling/play/throw_path.h"

#include "core/physics/world.h"

namespace triptych::bowling {
namespace {

/// The trail gets a point each time that the ball has gone this far, which is a fifth of a usual ball's radius.
constexpr double kTrailSpacing = 0.2;

} // namespace

void extendTrail(std::vector<Vec3>& trail, const Vec3& ball) {
    if (trail.empty() || glm::distance(ball, trail.back()) > kTrailSpacing)
        trail.push_back(ball);
}

std::optional<ThrowPath> traceThrow(Match& match, const Vec2& velocity, const StopTest& mustStop) {
    const Constants& constants = match.playable().constants;
    const Vec3 freeFall = -kUp * constants.gravity * physics::kStepSeconds;
    match.throwBall(velocity);
    const BodyState& ball = match.states()[kBall];
    ThrowPath path{{ball.position}};
    Vec3 lastTouch = ball.position;
    for (auto steps = std::llround((constants.throwSeconds + kSecondsAfterThrow) * physics::kStepsPerSecond);
         steps > 0 && !match.isStill(); --steps) {
        const Vec3 before = ball.velocity;
        const bool inPlay = match.isBallInPlay();
        if (!match.step(mustStop))
            return std::nullopt;
        if (!inPlay)
            continue;
        extendTrail(path.points, ball.position);
        if (glm::distance(ball.velocity - before, freeFall) > glm::length(freeFall) / 100)
            lastTouch = ball.position;
    }
    path.fellAt = ball.fallen ? std::optional(lastTouch) : std::nullopt;
    path.hitAPin = ball.struck;
    return path;
}

} // namespace triptych::bowling
