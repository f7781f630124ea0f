#include "core/bowling/view/follow_camera.h"

#include "core/bowling/play/throw_search.h"

namespace triptych::bowling {
namespace {

/// In this time the camera makes up about two thirds of the way to where it should be. It turns more slowly than it
/// travels, so that a bounce off a rail does not shake the picture.
constexpr double kTravelSeconds = 0.2;
constexpr double kTurnSeconds = 0.6;
/// It stands this many of the ball's radii behind it, and looks down at this angle, or more steeply past a wall.
constexpr double kRadiiBehind = 16;
constexpr double kFollowPitch = -22;
constexpr double kSteepestPitch = -80;
/// After the ball is put back, pins that still roll are watched for this long at most.
constexpr double kLongestWatchSeconds = 2;

} // namespace

FollowCamera::FollowCamera(const Scene& scene)
    : m_home(Camera::lookingAt(scene.ball().location, scene.camera)), m_camera(m_home), m_wanted(m_home),
      m_lowestTarget(scene.ball().location.z) {
    for (const Body& body : scene.bodies)
        m_lowestTarget = std::min(m_lowestTarget, body.location.z);
}

Camera FollowCamera::wantedBehind(const Session& session, const Mesh* world) const {
    const BodyState& ball = session.match().states()[kBall];
    const double radius = session.match().playable().bodies[kBall].radius;
    Camera wanted{ball.position, m_wanted.heading, kFollowPitch, kRadiiBehind * radius};
    if (glm::length(Vec2(ball.velocity)) > 2 * radius)
        wanted.heading = degreesOf(Vec2(ball.velocity));
    const bool overGround = world && world->pick({ball.position, -kUp}, Sides::Front);
    if (!overGround)
        wanted.target.z = std::max(wanted.target.z, std::min(m_lowestTarget, m_wanted.target.z));
    const auto isHidden = [&] {
        const std::optional<Hit> hit =
            world ? world->pick({wanted.eye(), wanted.forward()}, Sides::Front) : std::nullopt;
        return hit && hit->distance < wanted.distance - 2 * radius;
    };
    while (isHidden() && wanted.pitch > kSteepestPitch)
        wanted.pitch -= 10;
    // In a tunnel no angle helps, so it comes close.
    return isHidden() ? Camera{wanted.target, wanted.heading, -8, wanted.distance / 3} : wanted;
}

void FollowCamera::advance(const Session& session, const Mesh* world, double seconds) {
    const Match& match = session.match();
    m_secondsWatched = match.isBallInPlay() ? 0 : m_secondsWatched + seconds;
    // Once the ball has hit a pin, the pins are what the player wants to see.
    if (match.isBallInPlay() && !match.states()[kBall].struck)
        m_wanted = wantedBehind(session, world);
    else if (!session.isRunning() || m_secondsWatched > kLongestWatchSeconds)
        m_wanted = m_home;
    const double travelled = 1 - std::exp(-seconds / kTravelSeconds);
    const double turned = m_wanted == m_home ? travelled : 1 - std::exp(-seconds / kTurnSeconds);
    const double headingLeft = std::remainder(m_wanted.heading - m_camera.heading, 360);
    m_camera = {glm::mix(m_camera.target, m_wanted.target, travelled), m_camera.heading + headingLeft * turned,
                glm::mix(m_camera.pitch, m_wanted.pitch, turned),
                glm::mix(m_camera.distance, m_wanted.distance, turned)};
    if (m_wanted == m_home &&
        glm::distance(m_camera.eye(), m_home.eye()) + glm::distance(m_camera.target, m_home.target) <
            m_home.distance / 200)
        m_camera = m_home;
}

} // namespace triptych::bowling
