#include "editor/bowling/playtest/match_pane.h"

#include "core/bowling/modelling/level_files.h"
#include "editor/bowling/playtest/match_view.h"
#include "editor/play/play_clock.h"
#include "editor/play/tuning_panel.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/look/plain_text.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace triptych::bowling {
namespace {

constexpr const char* kFlickSetting = "bowling-view/flick";

} // namespace

MatchPane::MatchPane(Editor& editor)
    : PlayPane(editor), m_view(new MatchView), m_clock(new PlayClock(this)), m_cleared(new Banner),
      m_score(plainLabel()), m_tuning(new TuningPanel(editor.host().preferences(), "bowling", tuning().knobs())),
      m_physicsDock(editor.addPanel("physics", tr("Physics"), m_tuning, Qt::RightDockWidgetArea)) {
    setView(m_view);
    m_cleared->setObjectName("cleared");
    column()->addWidget(m_cleared);
    addActions();
    m_score->setObjectName("score");
    m_score->setWordWrap(false);
    m_score->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_score->setContentsMargins(0, 0, 6, 0);
    m_score->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar()->addWidget(m_score);

    connect(m_clock, &PlayClock::ticked, this, &MatchPane::advance);
    connect(m_view, &MatchView::thrown, this, [this](const Vec2& velocity) {
        m_waiting.clear();
        throwBall(velocity);
    });
    connect(m_view, &MatchView::ballRecalled, this, [this] {
        if (m_session)
            m_session->putBallBack();
        refresh();
    });
    connect(m_tuning, &TuningPanel::changed, this, [this] {
        updateField();
        emit constantsChanged();
    });
}

void MatchPane::addActions() {
    m_repeat = makeAction(&editor(),
                          {"play.repeat", tr("Repeat the &Last Throw"), "repeat", Qt::Key_F6,
                           tr("Throw it again, on the scene as it is now.")},
                          [this] { repeatThrow(); });
    m_repeat->setEnabled(false);
    Preferences& preferences = editor().host().preferences();
    m_flick =
        makeToggle(this,
                   {"play.flick",
                    tr("Throw with a &Flick"),
                    "flick",
                    {},
                    tr("Throw as the game does, by moving the mouse and tapping the button. Else pull back to aim.")},
                   preferences.value(kFlickSetting).toBool(), [this, &preferences](bool on) {
                       preferences.setValue(kFlickSetting, on);
                       m_view->setFlicking(on);
                       if (m_view->hasFocus())
                           editor().setHint(hint());
                       refresh();
                   });
    m_view->setFlicking(m_flick->isChecked());
    addPlayAction(makeAction(this, {"play.restart", tr("&Restart"), "restart", Qt::Key_R, tr("Put the pins back.")},
                             [this] { restart(); }));
    for (QAction* action : {m_repeat, m_clock->pauseAction(), m_clock->slowMotionAction(), m_flick})
        addPlayAction(action);
}

QString MatchPane::hint() const {
    return m_flick->isChecked() ? tr("Move the mouse and tap the left button: up the screen is +Y. A right click puts "
                                     "the ball back. Ctrl+Z takes back a throw.")
                                : tr("Pull back and let go to throw, or aim with the arrows and press Space. A right "
                                     "click puts the ball back. Ctrl+Z takes back a throw.");
}

Constants MatchPane::constants() const {
    return tuning().constants(m_tuning->values());
}

void MatchPane::setStage(const Stage& stage, const QString& path) {
    m_stage = stage;
    m_path = path;
    updateField();
}

void MatchPane::setAbsent(const QString& why) {
    m_stage.reset();
    m_session.reset();
    m_view->setMessage(why);
    refresh();
}

void MatchPane::updateField() {
    if (!m_stage)
        return;
    const Result<Field> field = Field::of(*m_stage, constants());
    m_view->setMessage(field ? QString() : field.error());
    if (!field) {
        m_session.reset();
    } else if (!m_session || m_session->match().field() != *field) {
        m_session.emplace(*field);
        m_waiting.clear();
    }
    refresh();
}

void MatchPane::restart() {
    m_session.reset();
    updateField();
}

void MatchPane::throwBall(const Vec2& velocity) {
    if (!m_session)
        return;
    m_lastThrow = velocity;
    m_repeat->setEnabled(true);
    m_clock->pauseAction()->setChecked(false);
    m_session->throwBall(velocity);
    refresh();
}

void MatchPane::playThrows(const std::vector<Vec2>& throws) {
    restart();
    dock()->show();
    dock()->raise();
    m_waiting.assign(throws.begin() + 1, throws.end());
    throwBall(throws.front());
}

void MatchPane::repeatThrow() {
    if (!m_lastThrow)
        return;
    takeBack();
    dock()->show();
    dock()->raise();
    throwBall(*m_lastThrow);
}

void MatchPane::takeBack() {
    m_waiting.clear();
    if (m_session)
        m_session->takeBack();
    refresh();
}

bool MatchPane::cancelGesture() {
    return m_view->cancelAim();
}

void MatchPane::advance(int steps) {
    if (!m_session)
        return;
    m_session->advance(steps);
    if (!m_waiting.empty() && m_session->match().isStill()) {
        throwBall(m_waiting.front());
        m_waiting.pop_front();
    }
    // The viewport is the larger picture, so it follows a few times a throw and not at each frame.
    const std::vector<Vec3>& trail = m_session->trail();
    const bool due =
        !m_session->match().isBallInPlay() || m_session->match().isStill() || trail.size() / 24 != m_trail.size() / 24;
    if (due && !trail.empty() && trail != m_trail) {
        m_trail = trail;
        emit trailChanged();
    }
    refresh();
}

void MatchPane::refresh() {
    m_view->present(m_stage ? &*m_stage : nullptr, m_session ? &*m_session : nullptr);
    m_view->setToolTip(m_session && m_session->throwsUsed() == 0 ? plainToolTip(hint()) : QString());
    m_clock->setRunning(m_session && m_session->isRunning() && isVisible());
    m_score->setText(
        m_session
            ? tr("Pins left %1 · Throws %2").arg(pinsLeft(m_session->match().standing())).arg(m_session->throwsUsed())
            : QString());
    const bool cleared = m_session && m_session->match().isCleared() && m_session->throwsUsed() > 0;
    if (!cleared)
        m_cleared->hide();
    else if (m_cleared->isHidden())
        offerNextScene();
}

void MatchPane::offerNextScene() {
    std::vector<Banner::Choice> choices{{tr("Again"), [this] { restart(); }}};
    if (const QString next = sceneAfter(m_path, editor().document().files()); !next.isEmpty()) {
        choices.push_back({tr("Next Scene"), [this, next] {
                               Editor* opened = editor().host().openFile(next);
                               if (auto* pane = opened ? opened->findChild<MatchPane*>() : nullptr)
                                   opened->bringUp(pane);
                           }});
    }
    m_cleared->present(tr("Cleared!"), choices);
}

void MatchPane::showEvent(QShowEvent* event) {
    PlayPane::showEvent(event);
    refresh();
}

void MatchPane::hideEvent(QHideEvent* event) {
    PlayPane::hideEvent(event);
    m_clock->setRunning(false);
}

} // namespace triptych::bowling
