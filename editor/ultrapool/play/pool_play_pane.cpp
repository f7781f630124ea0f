#include "editor/ultrapool/play/pool_play_pane.h"

#include "core/ultrapool/player/computer_player.h"
#include "editor/shell/look/actions.h"
#include "editor/ultrapool/play/score_strip.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {
namespace {

/// The setting holds a skill from 0 to 1, and each strength stands for the skills that are nearest to its own.
constexpr std::array<double, kStrengths.size()> kSkillOfStrength{0, 0.85, 1};
/// A game that is watched runs this many times as fast, since most of a shot is slow rolling.
constexpr int kWatchingSpeed = 3;

Strength strengthOfSkill(double skill) {
    return std::ranges::min(kStrengths, {}, [skill](Strength each) {
        return std::abs(kSkillOfStrength[static_cast<size_t>(each)] - skill);
    });
}

} // namespace

PoolPlayPane::PoolPlayPane(Editor& editor, const TableDocument& document)
    : PhysicsPane(editor, "ultrapool", tuning().tunables(),
                  {tr("Put the balls back where they are drawn."), tr("&Take Back a Shot"), tr("Re&peat the Last Shot"),
                   tr("Play the last shot again, on the table as it is now.")}),
      m_document(document), m_playerLimit(document.playerLimit()), m_view(new PlayView(m_match)),
      m_score(new ScoreStrip) {
    setView(m_view);
    column()->addWidget(m_score);
    addPlayAction(makeToggle(
        this,
        {"play.path", tr("Show the Shot's Pat&h"), "path", {}, tr("While you aim, draw where the balls will go.")},
        true, [this](bool shown) { m_view->setPathShown(shown); }));
    addComputerMenu();

    connect(m_view, &PlayView::powerChanged, m_score, &ScoreStrip::showPower);
    connect(m_view, &PlayView::shot, this, &PoolPlayPane::shoot);
    document.onChange(Change::Shown, this, [this](const Change& change) { followTable(change.cells); });
    document.onChange(Change::OtherFiles, this, [this] {
        if (std::exchange(m_playerLimit, m_document.playerLimit()) != m_playerLimit)
            followTable({});
    });
    const auto retune = [this] {
        m_match.setConstants(tuning().constants(tunedValues()));
        m_view->cancelAim();
        m_shotsToWatch.clear();
    };
    connect(this, &PhysicsPane::constantsChanged, this, retune);
    retune();
    followTable({});
}

void PoolPlayPane::addComputerMenu() {
    QAction* plays = makeToggle(this,
                                {"play.computer", tr("&Computer Plays the Others"), "computer", Qt::Key_C,
                                 tr("You play the first player, and the computer all others.")},
                                false, [this](bool on) {
                                    m_computerPlays = on;
                                    m_view->cancelAim();
                                    matchChanged();
                                });
    addPlayAction(plays);

    Preferences& preferences = editor().host().preferences();
    m_strength = strengthOfSkill(preferences.value("ultrapool/skill", kSkillOfStrength[1]).toDouble());
    QMenu* strengths = editor().menu({"play", PlayPane::tr("&Play")})->addMenu(tr("Computer's &Strength"));
    auto* group = new QActionGroup(this);
    const std::array helps{tr("It aims roughly, and does not think of where the balls stop."),
                           tr("It aims well, and keeps out of trouble. The verdict rests on its games."),
                           tr("It seldom misses, and leaves you little.")};
    for (const Strength strength : kStrengths) {
        const auto index = static_cast<size_t>(strength);
        QAction* choice = makeAction(this, {"play.strength." + keyOf(strength), nameOf(strength), {}, {}, helps[index]},
                                     [this, &preferences, strength, index, plays] {
                                         m_strength = strength;
                                         preferences.setValue("ultrapool/skill", kSkillOfStrength[index]);
                                         plays->setChecked(true);
                                     });
        choice->setCheckable(true);
        choice->setChecked(strength == m_strength);
        strengths->addAction(group->addAction(choice));
    }
    auto* button = qobject_cast<QToolButton*>(bar()->widgetForAction(plays));
    button->setMenu(strengths);
    button->setPopupMode(QToolButton::MenuButtonPopup);
}

QString PoolPlayPane::hint() const {
    return tr(
        "Play: Press on a ringed ball, drag away and let go. Or Space picks a ball, the arrows aim, and Enter shoots.");
}

void PoolPlayPane::advance(int steps) {
    m_match.advance(m_shotsToWatch.empty() ? steps : steps * kWatchingSpeed);
    if (!m_match.isRolling() && !m_shotsToWatch.empty()) {
        m_shotsToWatch.removeFirst();
        if (!m_shotsToWatch.empty())
            m_match.shoot(m_shotsToWatch.front());
    }
    matchChanged();
}

void PoolPlayPane::watch(const std::vector<Shot>& shots) {
    followTable({});
    if (shots.empty())
        return;
    m_shotsToWatch = {shots.begin(), shots.end()};
    m_turnsToWatch = static_cast<int>(shots.size());
    shoot(shots.front());
}

void PoolPlayPane::followTable(const QRegion& cells) {
    // Only while nothing has been played, and the same player begins, does the rest of the picture stay as it was.
    const bool played = m_match.canTakeBack() || m_match.isRolling();
    const int opener = m_match.position().turn;
    m_view->cancelAim();
    m_shotsToWatch.clear();
    m_match.setTable(m_document.shown(), m_playerLimit);
    matchChanged(played || opener != m_match.position().turn ? QRegion() : cells);
}

void PoolPlayPane::shoot(const Shot& shot) {
    m_match.shoot(shot);
    resume();
    matchChanged();
}

void PoolPlayPane::playAgain() {
    if (!m_match.canRepeat())
        return;
    m_view->cancelAim();
    m_shotsToWatch.clear();
    if (!m_match.repeatLastShot())
        editor().host().tell(tr("The last shot cannot be played on this table: its player has no ball to shoot."));
    resume();
    matchChanged();
}

void PoolPlayPane::takeBack() {
    m_view->cancelAim();
    m_shotsToWatch.clear();
    // It goes back to the user's own turn, or the computer would shoot again at once.
    do {
        m_match.takeBack();
    } while (isComputersTurn() && m_match.canTakeBack());
    matchChanged();
}

bool PoolPlayPane::isComputersTurn() const {
    const GamePosition& position = m_match.position();
    return m_computerPlays && !position.isOver() && position.turn != position.players().front();
}

void PoolPlayPane::matchChanged(const QRegion& cells) {
    m_thinking.cancel();
    showProgress({m_match.isRolling(), m_match.canTakeBack(), m_match.canRepeat()});
    m_view->setAimable(!isComputersTurn());
    m_view->refresh(cells);
    const qsizetype turn = m_turnsToWatch - m_shotsToWatch.size() + 1;
    m_score->showMatch(m_match, !m_shotsToWatch.empty()
                                    ? tr("A typical game: turn %1 of %2").arg(turn).arg(m_turnsToWatch)
                                : isComputersTurn() ? tr("The computer plays %1").arg(m_match.position().turn)
                                                    : QString());
    if (isComputersTurn() && !m_match.isRolling())
        letComputerShoot();
}

void PoolPlayPane::letComputerShoot() {
    m_thinking.start(
        [strength = m_strength, layout = m_match.layout(), position = m_match.position(),
         constants = m_match.constants(), seed = ++m_computerShots](const std::stop_token&) {
            QRandomGenerator random(seed);
            return computerShot(traitsOf(strength), *layout, position, constants, random);
        },
        [this](const Shot& shot) {
            m_match.shoot(shot);
            matchChanged();
        });
}

} // namespace triptych::ultrapool
