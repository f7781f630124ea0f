#pragma once

#include "core/bowling/play/flick.h"
#include "core/bowling/view/follow_camera.h"
#include "editor/bowling/viewport/gl_pane.h"

namespace triptych::bowling {

/// The game as the player sees it, and the ways to throw.
class MatchView : public GlPane {
    Q_OBJECT

public:
    MatchView();

    /// Shows this session of this scene. Both must live until the next call. With no session nothing is drawn.
    void present(const LoadedScene* loaded, const Session* session);
    /// Chooses between a camera that travels with the ball, and the game's, which only turns to look at it.
    void setFollowing(bool following);
    /// Moves a camera that follows on by this much time of play.
    void advanceCamera(double seconds);
    /// Returns whether the camera has yet to get back to its place.
    bool isCameraAway() const { return m_follower && !m_follower->isHome(); }
    Camera camera() const;
    /// Chooses between throwing by a flick, as in the game, and by pulling back and letting go.
    void setFlicking(bool flicking);
    /// Ends the aiming without a throw. Returns false if the user was not aiming.
    bool cancelAim();

signals:
    void thrown(const triptych::bowling::Vec2& velocity);
    void ballRecalled();

protected:
    Frame frame() const override;
    std::vector<Label> labels() const override;
    bool isMoving() const override { return m_aim || isCameraAway() || (m_session && m_session->isRunning()); }

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Aim {
        double degrees = 0;
        double power = 0;
    };

    bool canThrow() const { return m_session && m_session->canThrow(); }
    double topSpeed() const { return m_session->match().playable().constants.topSpeed; }
    Camera gameCamera() const;
    void throwAsAimed();

    const LoadedScene* m_loaded = nullptr;
    const Session* m_session = nullptr;
    bool m_following = false;
    std::optional<FollowCamera> m_follower; ///< There is one from a throw until it is back.
    bool m_flicking = false;
    Flick m_flick;
    std::optional<QPointF> m_pressedAt;
    std::optional<Aim> m_aim;
};

} // namespace triptych::bowling
