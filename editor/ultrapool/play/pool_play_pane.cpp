#include "editor/ultrapool/play/pool_play_pane.h"

#include "core/progress/progress_store.h"
#include "core/ultrapool/player/computer_player.h"
#include "core/ultrapool/progress/saved_match.h"
#include "editor/shell/look/actions.h"
#include "editor/ultrapool/play/score_strip.h"
#include "editor/ultrapool/play/seating.h"
#include "editor/ultrapool/play/table_set.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {
namespace {

/// A game that is watched runs this many times as fast, since most of a shot is slow rolling.
constexpr int kWatchingSpeed = 3;
/// In play mode the computer waits this long, so that people see where the balls have stopped.
constexpr int kComputersPauseMilliseconds = 600;

/// One who plays alone has won when the table is clear.
int winnerOf(const GamePosition& position) {
    const std::vector<int> players = position.players();
    return players.size() == 1 && position.isOver() ? players.front() : position.winner();
}

} // namespace

PoolPlayPane::PoolPlayPane(Editor& editor, const TableDocument& document)
    : PhysicsPane(editor, "ultrapool", tuning().tunables(),
                  {tr("Put the balls back where they are drawn."), tr("&Take Back a Shot"), tr("Re&peat the Last Shot"),
                   tr("Play the last shot again, on the table as it is now.")}),
      m_document(document), m_playerLimit(document.playerLimit()), m_view(new PlayView(m_match)),
      m_seating(new Seating(*this, m_match, editor.host().preferences())), m_score(new ScoreStrip(*m_seating)) {
    addTableSet(editor, [&document] { return document.isListedInConfig() ? document.config().get() : nullptr; });
    setView(m_view);
    column()->addWidget(m_score);
    addPlayAction(makeToggle(
        this,
        {"play.path", tr("Show the Shot's Pat&h"), "path", {}, tr("While you aim, draw where the balls will go.")},
        true, [this](bool shown) { m_view->setPathShown(shown); }));
    addSeating();

    connect(this, &PlayPane::playModeChanged, this, &PoolPlayPane::followPlayMode);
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

void PoolPlayPane::addSeating() {
    addPlayAction(m_seating->othersAction());
    editor().menu({"play", PlayPane::tr("&Play")})->addMenu(m_seating->menu());
    auto* button = qobject_cast<QToolButton*>(bar()->widgetForAction(m_seating->othersAction()));
    button->setMenu(m_seating->menu());
    button->setPopupMode(QToolButton::MenuButtonPopup);
    feature(m_seating->menu()->menuAction());
    connect(m_seating, &Seating::changed, this, [this] {
        m_view->cancelAim();
        matchChanged();
    });
    m_computersPause.setSingleShot(true);
    connect(&m_computersPause, &QTimer::timeout, this, &PoolPlayPane::letComputerShoot);
}

void PoolPlayPane::followPlayMode(bool on) {
    m_score->setLarge(on);
    m_view->setFocusFramed(!on);
    const QByteArray key = on ? progressKey(*m_match.layout(), m_playerLimit) : QByteArray();
    m_best = on ? ProgressStore::instance().find(kBestRecord, key).score : std::nullopt;
    if (on && !m_match.canTakeBack())
        resumeMatch(m_match, ProgressStore::instance().find(kGameRecord, key).value);
    m_seating->setInPlayMode(on);
}

void PoolPlayPane::keepProgress() {
    const GamePosition& position = m_match.position();
    // The shots that an author tries in the play-test must not take the place of a game in progress.
    if (!m_counts || (!isInPlayMode() && !position.isOver()) || !m_match.isFromTheOpening())
        return;
    ProgressStore& store = ProgressStore::instance();
    const QByteArray key = progressKey(*m_match.layout(), m_playerLimit);
    if (isInPlayMode())
        store.keep(kGameRecord, key, {m_match.canTakeBack() && !position.isOver() ? saveMatch(m_match) : QByteArray()});
    const int winner = winnerOf(position);
    if (winner == 0 || m_seating->isComputer(winner) || !m_match.canTakeBack()) {
        m_isNewBest = false;
        return;
    }
    const qint64 shots = shotsOf(m_match, winner);
    m_isNewBest = m_isNewBest || (m_best && shots < *m_best);
    m_best = std::min(shots, m_best.value_or(shots));
    store.keep(kBestRecord, key, {.score = shots});
}

QString PoolPlayPane::ending() const {
    const GamePosition& position = m_match.position();
    if (!position.isOver() || !m_match.canTakeBack())
        return {};
    const int winner = winnerOf(position);
    if (winner == 0)
        return ScoreStrip::tr("A draw");
    if (m_seating->isComputer(winner))
        return tr("The computer wins as player %1.").arg(winner);
    const QString win = tr("Player %1 wins in %n shot(s)!", nullptr, shotsOf(m_match, winner)).arg(winner);
    return m_isNewBest ? win + ' ' + tr("A new best!") : win;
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
    m_counts = false;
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
    m_counts = true;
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
    return !m_match.position().isOver() && m_seating->isComputer(m_match.position().turn);
}

void PoolPlayPane::matchChanged(const QRegion& cells) {
    m_thinking.cancel();
    m_computersPause.stop();
    if (!m_match.isRolling())
        keepProgress();
    showProgress({m_match.isRolling(), m_match.canTakeBack(), m_match.canRepeat()});
    m_view->setAimable(!isComputersTurn());
    m_view->refresh(cells);
    const qsizetype turn = m_turnsToWatch - m_shotsToWatch.size() + 1;
    m_score->showMatch(m_match, !m_shotsToWatch.empty()
                                    ? tr("A typical game: turn %1 of %2").arg(turn).arg(m_turnsToWatch)
                                : isComputersTurn() ? tr("The computer plays %1").arg(m_match.position().turn)
                                                    : QString());
    const auto ownShots = std::ranges::count_if(m_match.turns(), [this](const Match::Turn& each) {
        return isInPlayMode() && !m_seating->isComputer(each.from.turn);
    });
    setStanding({.score = tr("%n shot(s)", nullptr, static_cast<int>(ownShots)),
                 .best = m_best ? tr("Best: won in %n shot(s)", nullptr, static_cast<int>(*m_best)) : QString(),
                 .ending = ending(),
                 .isWin = winnerOf(m_match.position()) > 0 && !m_seating->isComputer(winnerOf(m_match.position())),
                 .canTakeBack = m_match.canTakeBack()});
    if (isComputersTurn() && !m_match.isRolling())
        m_computersPause.start(isInPlayMode() ? kComputersPauseMilliseconds : 0);
}

void PoolPlayPane::letComputerShoot() {
    m_thinking.start(
        [strength = m_seating->strength(), layout = m_match.layout(), position = m_match.position(),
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
