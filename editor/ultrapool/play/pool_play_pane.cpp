#include "editor/ultrapool/play/pool_play_pane.h"

#include "core/ultrapool/selfplay/computer_player.h"
#include "editor/shell/look/actions.h"
#include "editor/ultrapool/play/score_strip.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {

PoolPlayPane::PoolPlayPane(Editor& editor, const TableDocument& document)
    : PhysicsPane(editor, "ultrapool", tuning().knobs(),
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
    m_skill = std::clamp(preferences.value("ultrapool/skill", 0.85).toDouble(), 0.0, 1.0);
    QMenu* skills = editor().menu({"play", PlayPane::tr("&Play")})->addMenu(tr("Computer's S&kill"));
    auto* group = new QActionGroup(this);
    for (const auto& [name, skill] : {std::pair(tr("Beginner"), 0.0), std::pair(tr("Fair"), 0.6),
                                      std::pair(tr("Good"), 0.85), std::pair(tr("Flawless"), 1.0)}) {
        QAction* choice = skills->addAction(name, this, [this, &preferences, chosen = skill] {
            preferences.setValue("ultrapool/skill", m_skill = chosen);
        });
        choice->setCheckable(true);
        choice->setChecked(skill == m_skill);
        group->addAction(choice);
    }
    auto* button = qobject_cast<QToolButton*>(bar()->widgetForAction(plays));
    button->setMenu(skills);
    button->setPopupMode(QToolButton::MenuButtonPopup);
}

QString PoolPlayPane::hint() const {
    return tr(
        "Play: Press on a ringed ball, drag away and let go. Or Space picks a ball, the arrows aim, and Enter shoots.");
}

void PoolPlayPane::advance(int steps) {
    m_match.advance(steps);
    matchChanged();
}

void PoolPlayPane::followTable(const QRegion& cells) {
    // Only while nothing has been played, and the same player begins, does the rest of the picture stay as it was.
    const bool played = m_match.canTakeBack() || m_match.isRolling();
    const int opener = m_match.position().turn;
    m_view->cancelAim();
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
    if (!m_match.repeatLastShot())
        editor().host().tell(tr("The last shot cannot be played on this table: its player has no ball to shoot."));
    resume();
    matchChanged();
}

void PoolPlayPane::takeBack() {
    m_view->cancelAim();
    // Back to the user's own turn, or the computer would shoot again at once.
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
    m_score->showMatch(m_match, isComputersTurn());
    if (isComputersTurn() && !m_match.isRolling())
        letComputerShoot();
}

void PoolPlayPane::letComputerShoot() {
    m_thinking.start(
        [player = ComputerPlayer{m_skill}, layout = m_match.layout(), position = m_match.position(),
         constants = m_match.constants(), seed = ++m_computerShots](const std::stop_token& stop) {
            QRandomGenerator random(seed);
            return player.choose(layout, position, constants, random, stop);
        },
        [this](const Shot& shot) {
            m_match.shoot(shot);
            matchChanged();
        });
}

} // namespace triptych::ultrapool
