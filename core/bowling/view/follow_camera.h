#pragma once

#include "core/bowling/play/session.h"
#include "core/bowling/view/camera.h"

namespace triptych::bowling {

/// A camera that travels behind the ball, stays to watch the pins fall, and then glides back to the scene's own place.
class FollowCamera {
public:
    /// Starts where the game's camera stands.
    explicit FollowCamera(const Scene& scene);

    const Camera& camera() const { return m_camera; }
    /// Moves on by this much time of the session's play. `world` is what must not come between it and the ball, and
    /// may be null.
    void advance(const Session& session, const Mesh* world, double seconds);
    /// Returns whether it is back where it started.
    bool isHome() const { return m_camera == m_home; }

private:
    Camera wantedBehind(const Session& session, const Mesh* world) const;

    Camera m_home;
    Camera m_camera;
    Camera m_wanted;
    double m_lowestTarget; ///< It does not dive after a ball that has fallen off.
    double m_secondsWatched = 0;
};

} // namespace triptych::bowling
