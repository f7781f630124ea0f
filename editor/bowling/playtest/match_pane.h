#pragma once

#include "core/bowling/play/scene_progress.h"
#include "editor/bowling/playtest/trail_tracer.h"
#include "editor/play/physics_pane.h"

#include <deque>

class QLabel;

namespace triptych {
class Banner;
} // namespace triptych

namespace triptych::bowling {

class MatchView;

/// The live play-test of a scene.
class MatchPane : public PhysicsPane {
    Q_OBJECT

public:
    explicit MatchPane(Editor& editor);

    /// Shows this scene, and starts play again if anything that bears on it has changed. `path` is the scene's, by
    /// which the next one of the level set is found.
    void setScene(const LoadedScene& loaded, const QString& path);
    /// Shows why there is nothing to play.
    void setAbsent(const QString& why);
    /// Starts again, and plays these throws in turn.
    void playThrows(const std::vector<Vec2>& throws);

    /// Returns the physics as the user has tuned it.
    Constants constants() const;
    /// Returns the play so far, or none if there is nothing to play.
    const std::optional<Session>& session() const { return m_session; }
    /// Returns the path of the last throw. It is worked out again after each edit, so that the scene can be fitted
    /// to it.
    const std::vector<Vec3>& trail() const { return m_trail; }

signals:
    void trailChanged();

protected:
    void takeBack() override;
    void playAgain() override;
    void restart() override;
    void advance(int steps) override;
    bool cancelGesture() override;
    QString hint() const override;

private:
    void addFlickAction();
    void addFollowAction();
    void followPlayMode(bool on);
    SceneProgress& progress();
    void resumeGame();
    void keepGame();
    void showStanding(bool cleared);
    void updatePlayable();
    void throwBall(const Vec2& velocity);
    void refresh();
    void offerNextScene();

    MatchView* m_view;
    Banner* m_cleared;
    QLabel* m_score;
    QAction* m_flick = nullptr;
    std::optional<LoadedScene> m_loaded;
    QString m_path;
    std::optional<Session> m_session;
    std::optional<SceneProgress> m_progress; ///< This is read when it is first needed, which an edit never does.
    bool m_helped = false;                   ///< The judge has thrown in this session, so a win is not the player's.
    std::optional<Vec2> m_lastThrow;
    std::deque<Vec2> m_waiting;
    std::vector<Vec3> m_trail;
    TrailTracer m_tracer;
};

} // namespace triptych::bowling
