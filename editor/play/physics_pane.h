#pragma once

#include "core/physics/tuning.h"
#include "editor/play/play_pane.h"

namespace triptych {

class PlayClock;
class TuningPanel;

/// The play-test of a game on Bullet: its clock, its panel of constants, and the actions that all such games have.
class PhysicsPane : public PlayPane {
    Q_OBJECT

public:
    /// What the game calls the actions.
    struct Words {
        QString restartHelp;
        QString takeBack;
        QString repeat;
        QString repeatHelp;
    };

    PhysicsPane(Editor& editor, const QString& gameId, std::vector<physics::Tunable> tunables, const Words& words);

    QDockWidget* physicsDock() const { return m_physicsDock; }

signals:
    void constantsChanged();

protected:
    struct Progress {
        bool moving = false;
        bool canTakeBack = false;
        bool canRepeat = false;
    };

    physics::TunableValues tunedValues() const;
    /// Runs the clock and enables the actions to suit.
    void showProgress(Progress progress);
    /// Ends a pause, and brings the pane into sight without taking the focus.
    void resume();

    virtual void advance(int steps) = 0;

private:
    PlayClock* m_clock;
    TuningPanel* m_tuning;
    QDockWidget* m_physicsDock;
    QAction* m_takeBack;
    QAction* m_repeat;
};

} // namespace triptych
