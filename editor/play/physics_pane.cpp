#include "editor/play/physics_pane.h"

#include "editor/play/play_clock.h"
#include "editor/play/tuning_panel.h"
#include "editor/shell/look/actions.h"

#include <QDockWidget>

namespace triptych {

PhysicsPane::PhysicsPane(Editor& editor, const QString& gameId, std::vector<physics::Tunable> tunables,
                         const Words& words)
    : PlayPane(editor), m_clock(new PlayClock(this)),
      m_tuning(new TuningPanel(editor.host().preferences(), gameId, std::move(tunables))),
      m_physicsDock(editor.addPanel("physics", tr("Physics"), m_tuning, Qt::RightDockWidgetArea)),
      m_takeBack(
          makeAction(this, {"play.takeBack", words.takeBack, "undo", {}, tr("In the play-test, Ctrl+Z does this too.")},
                     [this] { takeBack(); })),
      m_repeat(makeAction(&editor, {"play.repeat", words.repeat, "repeat", Qt::Key_F6, words.repeatHelp},
                          [this] { playAgain(); })) {
    for (QAction* action :
         {makeAction(&editor, {"play.restart", tr("&Restart"), "restart", Qt::SHIFT | Qt::Key_F5, words.restartHelp},
                     [this] { restart(); }),
          m_takeBack, m_repeat, makeSeparator(this), m_clock->pauseAction(), m_clock->slowMotionAction(),
          makeAction(this, {"play.physics", tr("Tune the Ph&ysics"), "tune"},
                     [this] { this->editor().bringUp(m_tuning); }),
          makeSeparator(this)})
        addPlayAction(action);
    feature(m_repeat);
    offerAtEnding(m_repeat);
    showProgress({});
    connect(m_clock, &PlayClock::ticked, this, &PhysicsPane::advance);
    connect(m_tuning, &TuningPanel::changed, this, &PhysicsPane::constantsChanged);
}

physics::TunableValues PhysicsPane::tunedValues() const {
    return m_tuning->values();
}

void PhysicsPane::showProgress(Progress progress) {
    m_clock->setRunning(progress.moving);
    m_takeBack->setEnabled(progress.canTakeBack);
    m_repeat->setEnabled(progress.canRepeat);
}

void PhysicsPane::resume() {
    m_clock->pauseAction()->setChecked(false);
    dock()->show();
    dock()->raise();
}

} // namespace triptych
