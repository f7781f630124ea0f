#include "editor/bowling/playtest/match_pane.h"

#include "core/bowling/course/building/game_files.h"
#include "core/bowling/level_set/level_files.h"
#include "core/physics/world.h"
#include "editor/bowling/playtest/match_view.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace triptych::bowling {
namespace {

constexpr const char* kFlickSetting = "bowling-view/flick";
constexpr const char* kFollowSetting = "bowling-view/follow";

} // namespace

MatchPane::MatchPane(Editor& editor)
    : PhysicsPane(editor, "bowling", tuning().tunables(),
                  {tr("Put the pins back."), tr("&Take Back a Throw"), tr("Repeat the &Last Throw"),
                   tr("Throw it again, on the scene as it is now.")}),
      m_view(new MatchView), m_cleared(new Banner), m_score(plainLabel()),
      m_tracer(editor.document().jobs(), [this](ThrowPath path) {
          m_trail = std::move(path.points);
          emit trailChanged();
      }) {
    setView(m_view);
    m_cleared->setObjectName("cleared");
    column()->addWidget(m_cleared);
    addFlickAction();
    addFollowAction();
    m_score->setObjectName("score");
    m_score->setWordWrap(false);
    m_score->setContentsMargins(8, 3, 8, 3);
    column()->addWidget(m_score);

    connect(m_view, &MatchView::thrown, this, [this](const Vec2& velocity) {
        m_waiting.clear();
        m_helped = m_helped && m_session->throwsUsed() > 0;
        throwBall(velocity);
    });
    connect(m_view, &MatchView::ballRecalled, this, [this] {
        if (m_session)
            m_session->putBallBack();
        keepGame();
        refresh();
    });
    connect(this, &PhysicsPane::constantsChanged, this, &MatchPane::updatePlayable);
    connect(this, &PlayPane::playModeChanged, this, &MatchPane::followPlayMode);
}

void MatchPane::addFlickAction() {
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
    addPlayAction(m_flick);
    feature(m_flick);
}

void MatchPane::addFollowAction() {
    Preferences& preferences = editor().host().preferences();
    QAction* follow = makeToggle(this,
                                 {"play.follow", tr("Follow the Ball"), "camera", Qt::Key_C,
                                  tr("The camera travels with the ball. Else it stays where the game's does.")},
                                 preferences.value(kFollowSetting, true).toBool(), [this, &preferences](bool on) {
                                     preferences.setValue(kFollowSetting, on);
                                     m_view->setFollowing(on);
                                 });
    m_view->setFollowing(follow->isChecked());
    addPlayAction(follow);
    feature(follow);
}

void MatchPane::followPlayMode(bool on) {
    m_score->setVisible(!on);
    if (on && m_session && m_session->throwsUsed() == 0)
        resumeGame();
    else if (!on && m_session && !m_helped)
        progress().keepGame(*m_session);
    refresh();
}

SceneProgress& MatchPane::progress() {
    return m_progress ? *m_progress : m_progress.emplace(ProgressStore::instance(), m_session->match().playable());
}

void MatchPane::resumeGame() {
    if (std::optional<Session> game = progress().game(m_session->match().playable()))
        m_session = std::move(game);
}

void MatchPane::keepGame() {
    if (isInPlayMode() && m_session && !m_helped)
        progress().keepGame(*m_session);
}

QString MatchPane::hint() const {
    return m_flick->isChecked() ? tr("Move the mouse and tap the left button: up the screen is +Y. A right click puts "
                                     "the ball back. Ctrl+Z takes back a throw.")
                                : tr("Pull back and let go to throw, or aim with the arrows and press Space. A right "
                                     "click puts the ball back. Ctrl+Z takes back a throw.");
}

Constants MatchPane::constants() const {
    return tuning().constants(tunedValues());
}

void MatchPane::setScene(const LoadedScene& loaded, const QString& path) {
    m_loaded = loaded;
    m_path = path;
    updatePlayable();
}

void MatchPane::setAbsent(const QString& why) {
    m_loaded.reset();
    m_session.reset();
    m_view->setMessage(why);
    refresh();
}

void MatchPane::updatePlayable() {
    if (!m_loaded)
        return;
    const Result<PlayableScene> playable = PlayableScene::of(*m_loaded, constants());
    m_view->setMessage(playable ? QString() : playable.error());
    if (!playable) {
        m_session.reset();
    } else if (!m_session || m_session->match().playable() != *playable) {
        m_session.emplace(*playable);
        m_waiting.clear();
        m_progress.reset();
        m_helped = false;
        if (isInPlayMode())
            resumeGame();
        if (m_lastThrow)
            m_tracer.trace(*playable, *m_lastThrow);
    }
    refresh();
}

void MatchPane::restart() {
    if (!m_session)
        return;
    m_session = Session(m_session->match().playable());
    m_waiting.clear();
    m_helped = false;
    keepGame();
    refresh();
}

void MatchPane::throwBall(const Vec2& velocity) {
    if (!m_session)
        return;
    m_lastThrow = velocity;
    m_tracer.cancel();
    resume();
    m_session->throwBall(velocity);
    refresh();
}

void MatchPane::playThrows(const std::vector<Vec2>& throws) {
    restart();
    m_helped = true;
    m_waiting.assign(throws.begin() + 1, throws.end());
    throwBall(throws.front());
}

void MatchPane::playAgain() {
    if (!m_lastThrow)
        return;
    takeBack();
    throwBall(*m_lastThrow);
}

void MatchPane::takeBack() {
    m_waiting.clear();
    if (m_session)
        m_session->takeBack();
    keepGame();
    refresh();
}

bool MatchPane::cancelGesture() {
    return m_view->cancelAim();
}

void MatchPane::advance(int steps) {
    if (!m_session)
        return;
    const Match& match = m_session->match();
    const auto stage = [&] { return std::array{match.isBallInPlay(), match.isStill(), match.isCleared()}; };
    const std::array before = stage();
    m_session->advance(steps);
    m_view->advanceCamera(steps * physics::kStepSeconds);
    if (stage() != before) {
        keepGame();
        if (match.isCleared() && m_session->throwsUsed() > 0 && !m_helped)
            progress().keepWin(*m_session);
    }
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
    m_view->present(m_loaded ? &*m_loaded : nullptr, m_session ? &*m_session : nullptr);
    m_view->setToolTip(m_session && m_session->throwsUsed() == 0 && !isInPlayMode() ? plainToolTip(hint()) : QString());
    showProgress({m_session && (m_session->isRunning() || m_view->isCameraAway()),
                  m_session && m_session->throwsUsed() > 0, m_session && m_lastThrow});
    m_score->setText(
        m_session
            ? tr("Pins left %1 · Throws %2").arg(pinsLeft(m_session->match().states())).arg(m_session->throwsUsed())
            : QString());
    const bool cleared = m_session && m_session->match().isCleared() && m_session->throwsUsed() > 0;
    showStanding(cleared);
    if (!cleared || isInPlayMode())
        m_cleared->hide();
    else if (m_cleared->isHidden())
        offerNextScene();
}

void MatchPane::showStanding(bool cleared) {
    Standing standing{.score = m_score->text(), .canTakeBack = m_session && m_session->throwsUsed() > 0};
    if (const std::optional<qint64> best = m_session && isInPlayMode() ? progress().fewestThrows() : std::nullopt)
        standing.best = tr("Best: %n throw(s)", nullptr, static_cast<int>(*best));
    if (cleared)
        standing.ending = tr("Cleared in %n throw(s)!", nullptr, m_session->throwsUsed());
    else if (m_session && m_session->match().isBallInPlay() && m_session->match().isStill())
        standing.remark = tr("A right click or Space puts the ball back.");
    setStanding(standing);
}

void MatchPane::offerNextScene() {
    std::vector<Banner::Choice> choices{{tr("Again"), [this] { restart(); }}};
    if (const QString next = sceneAfter(m_path, editor().document().files()); !next.isEmpty()) {
        choices.push_back({tr("Next Scene"), [this, next] {
                               Editor* opened = editor().host().openFile(sourceOfScene(next));
                               if (auto* pane = opened ? opened->findChild<MatchPane*>() : nullptr)
                                   opened->bringUp(pane);
                           }});
    }
    m_cleared->present(tr("Cleared!"), choices);
}

} // namespace triptych::bowling
