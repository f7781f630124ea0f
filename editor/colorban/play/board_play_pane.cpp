#include "editor/colorban/play/board_play_pane.h"

#include "core/colorban/levels/solution_figures.h"
#include "editor/colorban/play/collection_set.h"
#include "editor/colorban/play/design_actions.h"
#include "editor/colorban/play/playpath_actions.h"
#include "editor/colorban/play/progress_actions.h"
#include "editor/colorban/play/timeline.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

QString endingOf(Gain gain, const QString& figures) {
    const QString sentence = gain.hasFewerMoves && gain.hasFewerPushes ? BoardPlayPane::tr("A new best! %1")
                             : gain.hasFewerMoves                      ? BoardPlayPane::tr("A new best by moves! %1")
                             : gain.hasFewerPushes                     ? BoardPlayPane::tr("A new best by pushes! %1")
                                                                       : BoardPlayPane::tr("Solved! %1");
    return sentence.arg(figures);
}

QString bestsInWords(const BestWins& bests) {
    QStringList each;
    for (const Win& win : bests.distinct())
        each << QString("%1/%2").arg(win.moves).arg(win.pushes);
    each.removeDuplicates();
    return BoardPlayPane::tr("Best: %1").arg(each.join(" · "));
}

} // namespace

BoardPlayPane::BoardPlayPane(Editor& editor, CollectionDocument& document)
    : PlayPane(editor), m_document(document), m_driver(new PlayDriver(document, this)),
      m_keeper(new ProgressKeeper(*m_driver, this)),
      m_progress(new ProgressActions(editor, *this, *m_driver, *m_keeper)),
      m_design(new DesignActions(editor, *this, *m_driver)), m_view(new PlayView(*m_driver)), m_readouts(new QWidget),
      m_counts(plainLabel()), m_notice(plainLabel()) {
    new CollectionSet(editor, document);
    addTimelineActions();
    addMenus();
    setView(m_view);
    addReadouts();

    connect(m_driver, &BoardDriver::changed, this, &BoardPlayPane::refresh);
    connect(&m_design->backward(), &BoardDriver::changed, this, &BoardPlayPane::refresh);
    connect(m_keeper, &ProgressKeeper::changed, this, &BoardPlayPane::refresh);
    connect(m_design, &DesignActions::turned, this, &BoardPlayPane::followDirection);
    connect(this, &PlayPane::playModeChanged, this, &BoardPlayPane::followPlayMode);
    document.onChange(Change::AllButDrags, this, &BoardPlayPane::refresh);
    refresh();
}

BoardDriver& BoardPlayPane::shownDriver() const {
    return m_design->isBackward() ? static_cast<BoardDriver&>(m_design->backward()) : *m_driver;
}

void BoardPlayPane::addBarAction(QAction* action) {
    bar()->insertAction(m_more, action);
    feature(action);
}

void BoardPlayPane::addTimelineActions() {
    QAction* restarting =
        makeAction(&editor(), {"play.restart", tr("&Restart"), "restart", Qt::SHIFT | Qt::Key_F5, tr("R in the pane.")},
                   [this] { restart(); });
    QAction* back =
        makeAction(this, {"play.back", tr("&Take Back"), "undo", {}, tr("Ctrl+Z or Backspace in the pane.")},
                   [this] { takeBack(); });
    QAction* forward = makeAction(this, {"play.forward", tr("Step &Forward"), "redo", {}, tr("Ctrl+Y in the pane.")},
                                  [this] { playAgain(); });
    m_run = makeAction(this, {"play.run", tr("&Play or Pause the Moves"), "play", Qt::Key_Space}, [this] {
        if (shownDriver().isRunning())
            shownDriver().pause();
        else
            shownDriver().run();
    });
    for (QAction* action : {restarting, back, forward})
        addPlayAction(action);
    QAction* again = makeAction(&editor(), {"play.again", tr("Play the Moves &Again"), "repeat", Qt::Key_F6}, [this] {
        restart();
        shownDriver().run();
    });
    editor().menu({"play", PlayPane::tr("&Play")})->addActions({m_run, again});
    m_needPast << restarting << back;
    m_needFuture << forward;
}

void BoardPlayPane::addMenus() {
    const QList<QAction*> actions = m_progress->actions() + QList{makeSeparator(this)} +
                                    makePlaypathActions(editor(), *this, *m_driver) + QList{makeSeparator(this)} +
                                    m_design->actions();
    editor().menu({"play", PlayPane::tr("&Play")})->addActions(actions);
    bar()->addActions({m_progress->rescueAction(), makeSeparator(this), m_design->backwardAction()});
    feature(m_progress->rescueAction());
    feature(m_progress->bookmarksAction());
    offerAtEnding(m_progress->storeAction());

    auto* more = new QToolButton;
    describe(more, "play.more", tr("More"), tr("Bookmarks, your wins, and other things to do with the moves."));
    more->setIcon(icon("more"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(actions);
    m_more = bar()->addWidget(more);
}

void BoardPlayPane::addReadouts() {
    m_timeline = new Timeline(*m_driver, editor().host().preferences(), m_run, m_design->startAction());
    m_counts->setObjectName("play.counts");
    m_counts->setWordWrap(false);
    m_notice->setObjectName("play.notice");
    m_notice->setAlignment(Qt::AlignTop);
    // A long text must not take room from the view, or make it jump from move to move.
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_notice);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedHeight(2 * m_notice->fontMetrics().lineSpacing() + 4);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(tr("Rules and notices"));
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* store = makeButton(m_progress->storeAction());
    store->setToolButtonStyle(Qt::ToolButtonIconOnly);
    store->setAutoRaise(true);
    store->setFocusPolicy(Qt::TabFocus);
    auto* lines = new QGridLayout(m_readouts);
    lines->setContentsMargins(6, 0, 6, 0);
    lines->setSpacing(0);
    lines->addWidget(m_counts, 0, 0);
    lines->addWidget(store, 0, 1);
    lines->addWidget(scroller, 1, 0, 1, 2);
    column()->addWidget(m_timeline);
    column()->addWidget(m_readouts);
}

void BoardPlayPane::followPlayMode(bool on) {
    m_readouts->setVisible(!on);
    m_view->setInPlayMode(on);
    shownDriver().settle();
    // Hints, and the warning that a position is lost, are jobs of the document. Its tab takes over when it shows.
    m_document.jobs().setVisible(on);
    m_keeper->reread();
}

void BoardPlayPane::followDirection() {
    m_view->setDriver(shownDriver());
    for (QAction* action : featuredActions())
        action->setEnabled(!m_design->isBackward());
    m_progress->setUsable(!m_design->isBackward());
    if (m_view->hasFocus() && !isInPlayMode())
        editor().setHint(hint());
    refresh();
}

Notice BoardPlayPane::standingNotice() const {
    if (const Notice& notice = shownDriver().notice(); !notice.text.isEmpty())
        return notice;
    if (m_design->isBackward())
        return {m_design->backward().play().pulls() > 0
                    ? tr("This position can be won. Pull on, or make it the start.")
                    : tr("This is the solved position. Click where the game is to end, then pull the boxes away."),
                Tone::Accent};
    if (!m_document.level().fault().isEmpty())
        return {m_document.level().fault(), Tone::Error};
    if (m_driver->place() == 0 && m_driver->engine().isWon())
        return {tr("The start is solved already. Design Backward (Ctrl+Shift+B) pulls the boxes away."), Tone::Accent};
    const Map* map = m_document.map();
    const Dress& dress = m_document.look().dress;
    QStringList parts{map ? map->credit("description") : QString()};
    if (map && map->isMultiplayer() && m_driver->hero() != Engine::kNobody)
        parts.prepend(tr("To move: %1.").arg(dress.label(m_driver->engine().breedOf(m_driver->hero()))));
    if (!m_document.isSokoban())
        parts << dress.text("objective") << dress.text("rules") << dress.text("story");
    return {parts.join(' ').simplified(), Tone::Quiet};
}

Standing BoardPlayPane::standingNow() const {
    const Notice notice = standingNotice();
    Standing now{.remark = notice.text, .remarkTone = notice.tone, .canTakeBack = shownDriver().place() > 0};
    if (m_design->isBackward()) {
        now.score = tr("Backward: %n pull(s)", nullptr, m_design->backward().play().pulls());
        return now;
    }
    const Counts counts = m_driver->test().play().counts();
    now.score = winInWords(m_document, counts.moves, counts.interactions);
    now.best = m_keeper->bests() ? bestsInWords(*m_keeper->bests()) : QString();
    now.isWin = !m_driver->isGiven();
    if (m_driver->isOver())
        now.ending = now.isWin ? endingOf(m_keeper->gain(), now.score) : tr("End of the replay: %1").arg(now.score);
    return now;
}

void BoardPlayPane::refresh() {
    BoardDriver& shown = shownDriver();
    for (QAction* action : std::as_const(m_needPast))
        action->setEnabled(shown.place() > 0);
    for (QAction* action : std::as_const(m_needFuture))
        action->setEnabled(shown.place() < shown.length());
    m_run->setEnabled(shown.length() > 0);
    if (m_run->data().toBool() != shown.isRunning()) {
        m_run->setData(shown.isRunning());
        m_run->setIcon(icon(shown.isRunning() ? "pause" : "play"));
    }
    m_timeline->present(shown);

    const Standing now = standingNow();
    setStanding(now);
    const Play& play = m_driver->test().play();
    const QString counts = m_design->isBackward() ? now.score
                           : m_document.isSokoban()
                               ? figuresText(figuresOf(play))
                               : now.score + " · " + tr("%n change(s)", nullptr, play.counts().changes);
    m_counts->setText(counts);
    m_counts->setToolTip(plainToolTip((counts + '\n' + now.best).trimmed()));
    m_notice->setText(now.remarkTone == Tone::Quiet && !now.best.isEmpty() ? now.best + ". " + now.remark : now.remark);
    m_notice->setToolTip(plainToolTip(now.remark));
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, themeColor(now.remarkTone));
    m_notice->setPalette(colours);
}

QString BoardPlayPane::hint() const {
    if (m_design->isBackward())
        return tr("Backward: Arrows pull, and with Shift only walk. Or click a box, then where it goes. Ctrl+Enter "
                  "makes the start.");
    const QString keys =
        tr("Play: Arrows move. Click to walk; click a box, then where it goes. Ctrl+Z takes back, and Esc leaves.");
    return m_driver->engine().heroes().size() > 1 ? keys + ' ' + tr("Tab picks a hero.") : keys;
}

} // namespace triptych::colorban
