#include "editor/colorban/play/progress_actions.h"

#include "core/colorban/levels/replay.h"
#include "core/colorban/progress/last_chance.h"
#include "core/colorban/progress/solution_exchange.h"
#include "core/text/file_io.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/play/collection_set.h"
#include "editor/play/play_mode.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/progress.h"

#include <QDir>
#include <QMenu>

namespace triptych::colorban {
namespace {

/// The way back takes several searches, and the player is waiting.
constexpr std::chrono::seconds kRescueTime(2);

} // namespace

ProgressActions::ProgressActions(Editor& editor, QWidget& pane, PlayDriver& driver, ProgressKeeper& keeper)
    : QObject(&pane), m_editor(editor), m_pane(pane), m_driver(driver), m_keeper(keeper),
      m_bookmarks(new QMenu(tr("Boo&kmarks"), &pane)),
      m_rescue(makeAction(&pane,
                          {"play.rescue", tr("Back to the &Last Position That Could Be Won"), "rewind", Qt::Key_W},
                          [this] { rescue(); })),
      m_mark(makeAction(&pane, {"play.bookmark", tr("Bookmark This Position"), "bookmark", Qt::Key_B},
                        [this] { addBookmark(); })),
      m_toMark(makeAction(&pane, {"play.toBookmark", tr("Go to the Latest Bookmark"), {}, Qt::SHIFT | Qt::Key_B},
                          [this] {
                              const QByteArrayList all = m_keeper.level().bookmarks();
                              goToBookmark(all.value(all.size() - 1));
                          })),
      m_watchMoves(makeAction(&pane, {"play.watchBest", tr("Watch My Win with the Fewest Moves")},
                              [this] { watch(&BestWins::byMoves); })),
      m_watchPushes(makeAction(&pane, {"play.watchFewestPushes", tr("Watch My Win with the Fewest Pushes")},
                               [this] { watch(&BestWins::byPushes); })),
      m_store(makeAction(&pane,
                         {"play.storeWin",
                          tr("Store My &Win in the File"),
                          "save",
                          {},
                          tr("Add your best wins to the file as solutions.")},
                         [this] { storeWin(); })) {
    m_bookmarks->setIcon(icon("bookmark"));
    m_bookmarks->menuAction()->setObjectName("play.bookmarks");
    m_bookmarks->addActions({m_mark, m_toMark});
    connect(m_bookmarks, &QMenu::aboutToShow, this, &ProgressActions::listBookmarks);
    const QList<QAction*> exchange{makeAction(&editor,
                                              {"play.importSolutions",
                                               tr("Import Solutions…"),
                                               "import",
                                               {},
                                               tr("Count the solutions in a .sok file as your wins.")},
                                              [this] { importFile(); }),
                                   makeAction(&editor,
                                              {"play.exportSolutions",
                                               tr("Export My Solutions…"),
                                               "export",
                                               {},
                                               tr("Write your best wins in this file to a .sok file.")},
                                              [this] { exportFile(); })};
    m_actions =
        QList{m_rescue, bookmarksAction(), makeSeparator(this), m_watchMoves, m_watchPushes, m_store} + exchange;
    connect(&driver, &PlayDriver::moved, this, [this] {
        m_rescuing.cancel();
        enable();
    });
    connect(&keeper, &ProgressKeeper::changed, this, &ProgressActions::enable);
    m_rescuing.onFault([this](const Fault& fault) { m_driver.tell({fault.message(), Tone::Error}); });
    enable();
}

QAction* ProgressActions::bookmarksAction() const {
    return m_bookmarks->menuAction();
}

void ProgressActions::setUsable(bool usable) {
    m_usable = usable;
    enable();
}

void ProgressActions::enable() {
    m_rescue->setEnabled(m_usable && m_driver.place() > 0 && !m_driver.isOver());
    m_mark->setEnabled(m_usable && m_driver.place() > 0);
    for (QAction* action : {m_toMark, bookmarksAction()})
        action->setEnabled(m_usable);
    for (QAction* action : {m_watchMoves, m_watchPushes, m_store})
        action->setEnabled(m_usable && m_keeper.bests());
}

void ProgressActions::rescue() {
    m_driver.settle();
    m_driver.tell({tr("Looking for the last position that could be won…"), Tone::Quiet});
    m_rescuing.start(
        [game = m_driver.test().play()](const std::stop_token& stop) {
            return lastChance(game, {.timeLimit = kRescueTime}, stop);
        },
        [this](const LastChance& chance) {
            const int back = m_driver.place() - chance.place;
            const QString how = back > 0 ? tr("Took back %n move(s).", nullptr, back) + ' ' : QString();
            if (chance.verdict == Verdict::Unsolvable) {
                m_driver.tell({tr("Not even the start can be won."), Tone::Error});
                return;
            }
            m_driver.seek(chance.place);
            if (chance.verdict == Verdict::Solved)
                m_driver.tell({how + tr("This position can be won."), Tone::Good});
            else
                m_driver.tell(
                    {how + tr("This position is not known to be lost, but no way to win was found in time.")});
        });
}

void ProgressActions::addBookmark() {
    m_driver.settle();
    m_keeper.level().addBookmark(m_driver.test().movesText());
    m_driver.tell({tr("Bookmarked. Shift+B comes back here."), Tone::Accent});
}

void ProgressActions::listBookmarks() {
    m_bookmarks->clear();
    m_bookmarks->addActions({m_mark, m_toMark});
    const QByteArrayList bookmarks = m_keeper.level().bookmarks();
    if (bookmarks.isEmpty())
        return;
    m_bookmarks->addSeparator();
    const Level& level = m_driver.document().level();
    for (int number = 0; const QByteArray& moves : bookmarks) {
        const Counts counts = replay(level.board, level.game, moves, false).play.counts();
        m_bookmarks->addAction(QString::number(++number) + "  —  " +
                                   winInWords(m_driver.document(), counts.moves, counts.interactions),
                               this, [this, moves] { goToBookmark(moves); });
    }
    m_bookmarks->addSeparator();
    m_bookmarks->addAction(tr("Remove These Bookmarks"), this, [this] { m_keeper.level().clearBookmarks(); });
}

void ProgressActions::goToBookmark(const QByteArray& moves) {
    if (moves.isEmpty())
        m_driver.tell({tr("There is no bookmark yet. B makes one.")});
    else
        m_driver.resume(moves, std::numeric_limits<int>::max());
}

void ProgressActions::watch(Win BestWins::* which) {
    if (m_keeper.bests() && m_driver.load((*m_keeper.bests().*which).letters))
        m_driver.run();
}

void ProgressActions::storeWin() {
    CollectionDocument& document = m_driver.document();
    if (!m_keeper.bests())
        return;
    const Result<Edits> edits = storeWins(document.snapshot(), document.current(), *m_keeper.bests());
    if (edits && edits->empty()) {
        m_editor.host().tell(tr("The file has your win already."));
        return;
    }
    // A player sees no tab to save, but an author's other changes are never saved unasked.
    const bool saves = PlayMode::of(m_editor.host()).isOn() && !document.isModified() && !document.path().isEmpty();
    if (!applyOrTell(&m_pane, document, tr("Store My Win"), edits))
        return;
    const bool saved = saves && m_editor.host().saveTo(document, document.path());
    m_editor.host().tell(saved ? tr("Your win is stored in %1.").arg(document.name())
                               : tr("Your win has been added. Ctrl+S saves the file."));
}

void ProgressActions::importFile() {
    const CollectionDocument& document = m_driver.document();
    const QString path = askFileToOpen(
        &m_pane, tr("Import Solutions"), document.folder(),
        {fileFilter(tr("Sokoban files"), {"*.sok", "*.txt", "*.xsb"}), fileFilter(tr("All files"), {"*"})});
    if (path.isEmpty())
        return;
    const auto imported = withProgress(
        &m_pane, tr("Import Solutions"), [path, played = document.snapshot()](const std::stop_token& stop) {
            return readSource(path).map([&](const Source& source) {
                return importSolutions(ProgressStore::instance(), CollectionSnapshot(Collection(source.text), path),
                                       played, stop);
            });
        });
    m_keeper.reread();
    if (imported && succeeded(&m_pane, *imported))
        m_editor.host().tell(tr("Solutions that win: %1. Better than yours: %2. Left out, since they do not win: %3.")
                                 .arg(QString::number((*imported)->winning), QString::number((*imported)->better),
                                      QString::number((*imported)->notWinning)));
}

void ProgressActions::exportFile() {
    const CollectionDocument& document = m_driver.document();
    const auto exported =
        withProgress(&m_pane, tr("Export My Solutions"), [levels = document.snapshot()](const std::stop_token& stop) {
            return Result<ExportedSolutions>(exportSolutions(ProgressStore::instance(), levels, stop));
        });
    if (!exported || !succeeded(&m_pane, *exported))
        return;
    if ((*exported)->levels == 0) {
        m_editor.host().tell(tr("You have won nothing in this file yet."));
        return;
    }
    const QString name = QFileInfo(document.name()).completeBaseName() + "-solutions.sok";
    const QString path = askFileToSave(&m_pane, tr("Export My Solutions"),
                                       document.folder().isEmpty() ? name : QDir(document.folder()).filePath(name),
                                       {fileFilter(tr("Sokoban files"), {"*.sok"})});
    if (!path.isEmpty() && document.files().isOpen(path))
        showError(&m_pane, tr("%1 is open in a tab. Choose another name.").arg(QDir::toNativeSeparators(path)));
    else if (!path.isEmpty() && succeeded(&m_pane, writeBytes(path, (*exported)->bytes)))
        m_editor.host().tell(tr("Wrote your solutions of %n level(s).", nullptr, (*exported)->levels));
}

} // namespace triptych::colorban
