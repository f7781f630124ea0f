#pragma once

#include "core/bowling/play/session.h"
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

    /// Play starts again if anything has changed that bears on it. The path is the scene's, to find the next one by.
    void setScene(const LoadedScene& loaded, const QString& path);
    /// Shows why there is nothing to play.
    void setAbsent(const QString& why);
    /// Plays these in turn, from the start.
    void playThrows(const std::vector<Vec2>& throws);

    Constants constants() const;
    const std::optional<Session>& session() const { return m_session; }
    /// It stays through edits, so that the scene can be fitted to it.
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
    std::optional<Vec2> m_lastThrow;
    std::deque<Vec2> m_waiting;
    std::vector<Vec3> m_trail;
};

} // namespace triptych::bowling
