#pragma once

#include "core/bowling/play/session.h"
#include "editor/play/play_pane.h"

class QLabel;

namespace triptych {
class Banner;
class PlayClock;
class TuningPanel;
} // namespace triptych

namespace triptych::bowling {

class MatchView;

/// The live play-test of a scene, with its panel of physics constants.
class MatchPane : public PlayPane {
    Q_OBJECT

public:
    explicit MatchPane(Editor& editor);

    /// Play starts again if anything has changed that bears on it. The path is the scene's, to find the next one by.
    void setStage(const Stage& stage, const QString& path);
    /// Shows why there is nothing to play.
    void setAbsent(const QString& why);
    /// Plays these in turn, from the start.
    void playThrows(const std::vector<Vec2>& throws);

    Constants constants() const;
    QDockWidget* physicsDock() const { return m_physicsDock; }
    const std::optional<Session>& session() const { return m_session; }
    /// It stays through edits, so that the scene can be fitted to it.
    const std::vector<Vec3>& trail() const { return m_trail; }

signals:
    void trailChanged();
    void constantsChanged();

protected:
    void takeBack() override;
    void playAgain() override { repeatThrow(); }
    bool cancelGesture() override;
    QString hint() const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addActions();
    void updateField();
    void restart();
    void throwBall(const Vec2& velocity);
    void repeatThrow();
    void advance(int steps);
    void refresh();
    void offerNextScene();

    MatchView* m_view;
    PlayClock* m_clock;
    Banner* m_cleared;
    QLabel* m_score;
    TuningPanel* m_tuning;
    QDockWidget* m_physicsDock;
    QAction* m_flick = nullptr;
    QAction* m_repeat = nullptr;
    std::optional<Stage> m_stage;
    QString m_path;
    std::optional<Session> m_session;
    std::optional<Vec2> m_lastThrow;
    std::deque<Vec2> m_waiting;
    std::vector<Vec3> m_trail;
};

} // namespace triptych::bowling
