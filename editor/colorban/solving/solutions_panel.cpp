#include "editor/colorban/solving/solutions_panel.h"

#include "core/colorban/library/level_facts.h"
#include "core/colorban/writer/map_edits.h"
#include "editor/colorban/solving/fitting_table_view.h"
#include "editor/colorban/solving/live_shortener.h"
#include "editor/colorban/solving/solver_limits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

constexpr int kFigureColumns = 4;

} // namespace

SolutionsPanel::SolutionsPanel(Editor& editor, PlayDriver& driver)
    : Panel(driver.document()), m_editor(editor), m_driver(driver), m_shortener(new LiveShortener(document(), this)),
      m_rows(new QStandardItemModel(0, 1 + kFigureColumns, this)),
      m_view(new FittingTableView(m_rows, 0, {14, 7, 7, 7, 7})), m_status(quietLabel()) {
    m_rows->setHorizontalHeaderLabels(QStringList{tr("Name")} + figureHeadings(document().words()));
    for (int column = 0; column <= kFigureColumns; ++column)
        m_rows->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                               (column > 0 ? Qt::AlignRight : Qt::AlignLeft));
    describe(m_view, "solutions.list", tr("Solutions"), tr("Click one to see it, and double-click to name it."));
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_status->setObjectName("solutions.status");
    m_status->setWordWrap(false);
    m_status->setContentsMargins(6, 0, 6, 3);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusProxy(m_view);
    addShorteningActions();

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(4);
    for (QAction* action : m_starters + QList{m_stop}) {
        QToolButton* button = makeButton(action);
        row->addWidget(button);
        connect(m_stop, &QAction::enabledChanged, button,
                [=, this](bool running) { button->setVisible(running == (action == m_stop)); });
    }
    row->addStretch();
    for (QAction* action : makeListActions()) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_status);
    column->addWidget(m_view, 1);

    // The current row would not do, since the list makes its first one current when it gets the focus.
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!m_isFollowing && !chosen.isEmpty())
                    m_driver.loadPlaypath(chosen.front().top());
            });
    connect(m_rows, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) {
        if (!m_isFollowing)
            rename(item->row(), item->text());
    });
    connect(&driver, &PlayDriver::changed, this, &SolutionsPanel::followDriver);
    connect(m_shortener, &LiveShortener::changed, this, [this] {
        m_isStatusOld = false;
        // The play-test would go on showing the moves that have just been replaced.
        if (!m_shortener->isRunning() && m_shortened >= 0 && m_driver.isGiven() && m_driver.playpath() < 0)
            m_driver.loadPlaypath(m_shortened);
        followShortener();
    });
    document().onChange(Change::AnotherLevel | Change::Text, this, [this](const Change& change) {
        m_isStatusOld = !m_shortener->isRunning();
        m_shortened = change.has(Change::AnotherLevel) ? -1 : m_shortened;
        followShortener();
    });
    followShortener();
}

void SolutionsPanel::addShorteningActions() {
    const QString help = tr("Shorten the chosen solution, or else the best. If there is none, find one.");
    QAction* byMoves = makeAction(&m_editor, {"solver.shorten", tr("Solve or Sh&orten by Moves"), "fix", {}, help},
                                  [this] { shortenCurrent(Metric::Moves); });
    byMoves->setIconText(tr("Fewest Moves"));
    QAction* byPushes =
        makeAction(&m_editor,
                   {"solver.shortenPushes",
                    document().say(tr("Solve or Shorten by &Interactions"), tr("Solve or Shorten by &Pushes")),
                    "fix",
                    {},
                    help},
                   [this] { shortenCurrent(Metric::Pushes); });
    byPushes->setIconText(document().say(tr("Fewest Interactions"), tr("Fewest Pushes")));
    QAction* all = makeAction(
        &m_editor, {"solver.shortenAll", tr("Shorten All Solutions…"), {}, {}, tr("Those of the whole collection.")},
        [this] { shortenAll(); });
    all->setIconText(tr("All…"));
    m_stop = makeAction(&m_editor,
                        {"solver.stopShortening", tr("Stop Shortening"), "pause", {}, tr("Keep the best so far.")},
                        [this] { m_shortener->stop(); });
    m_stop->setIconText(tr("Stop and Keep"));
    m_starters = {byMoves, byPushes, all};
    m_menuActions = QList{makeAction(&m_editor, {"solutions.show", tr("Stored Solutions"), "path"},
                                     [this] { m_editor.bringUp(this); })} +
                    m_starters + QList{m_stop};
}

QList<QAction*> SolutionsPanel::makeListActions() {
    m_needOwnRow = {
        makeAction(m_view, {"solutions.rename", tr("Name the Solution"), "rename", Qt::Key_F2},
                   [this] { m_view->edit(m_rows->index(m_driver.playpath(), 0)); }),
        makeAction(m_view, {"solutions.delete", tr("Delete the Solution"), "delete", QKeySequence::Delete}, [this] {
            const int playpath = m_driver.playpath();
            m_driver.clear();
            apply(tr("Delete Solution"), removePlaypath(document().collection(), document().current(), playpath));
        })};
    return m_needOwnRow;
}

void SolutionsPanel::shortenCurrent(Metric by) {
    document().finishInput();
    m_editor.bringUp(this);
    m_shortened = m_driver.playpath();
    m_shortener->start({document().current()}, m_shortened, by);
}

void SolutionsPanel::shortenAll() {
    const std::optional<int> answer = ask(&m_editor, tr("Shorten the solutions of the whole collection?"),
                                          tr("Each gets up to %n second(s). Where there is none, one is looked for. "
                                             "You can work on, and stop at any time.",
                                             nullptr, qRound(solverLimits().timeLimit.value().count())),
                                          {tr("By Moves"), document().say(tr("By Interactions"), tr("By Pushes"))});
    if (!answer)
        return;
    document().finishInput();
    m_editor.bringUp(this);
    m_shortened = m_driver.playpath();
    m_shortener->start(allMapsOf(document().collection()), -1, *answer == 0 ? Metric::Moves : Metric::Pushes);
}

void SolutionsPanel::rename(int playpath, const QString& title) {
    const Map* map = document().map();
    const bool isName = map && playpath < std::ssize(map->playpaths) && !title.trimmed().isEmpty();
    apply(tr("Name Solution"),
          isName ? retitlePlaypath(document().collection(), document().current(), playpath, title) : Edits());
}

void SolutionsPanel::refresh() {
    const QScopedValueRollback following(m_isFollowing, true);
    const CollectionSnapshot& snapshot = document().snapshot();
    const Map* map = document().map();
    const std::vector<Playpath> playpaths = map ? snapshot.playpaths(document().current()) : std::vector<Playpath>();
    const std::vector<StoredSolution> solutions =
        map ? storedSolutions(snapshot, document().current(), document().level()) : std::vector<StoredSolution>();
    // The items stay, since this may be called while one of them tells of its new name.
    m_rows->setRowCount(static_cast<int>(playpaths.size()));
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        QStringList texts{
            playpaths[row].title.isEmpty() ? tr("No name") : playpaths[row].title, {}, {}, {}, tr("no win")};
        if (const auto won = std::ranges::find(solutions, row, &StoredSolution::playpath); won != solutions.end())
            texts = QStringList{texts.front()} + shortFiguresText(won->figures).split('/');
        for (int column = 0; column <= kFigureColumns; ++column) {
            QStandardItem* item = m_rows->itemFromIndex(m_rows->index(row, column));
            item->setText(texts[column]);
            item->setEditable(column == 0 && row < std::ssize(map->playpaths));
            item->setTextAlignment(m_rows->horizontalHeaderItem(column)->textAlignment());
        }
    }
    followDriver();
    followShortener();
}

void SolutionsPanel::followDriver() {
    const QScopedValueRollback following(m_isFollowing, true);
    const int playpath = m_driver.playpath();
    QItemSelectionModel* selection = m_view->selectionModel();
    if (playpath < 0)
        selection->clearSelection();
    else if (!selection->isRowSelected(playpath))
        selection->setCurrentIndex(m_rows->index(playpath, 0),
                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    for (QAction* action : std::as_const(m_needOwnRow))
        action->setEnabled(document().map() && playpath >= 0 && playpath < std::ssize(document().map()->playpaths));
}

void SolutionsPanel::followShortener() {
    for (QAction* action : std::as_const(m_starters))
        action->setEnabled(document().map() && !m_shortener->isRunning());
    m_stop->setEnabled(m_shortener->isRunning());
    const QString hint = m_rows->rowCount() == 0 ? tr("No solution is stored.") : QString();
    m_status->setText(m_isStatusOld ? hint : m_shortener->status());
    m_status->setVisible(!m_status->text().isEmpty());
    m_status->setToolTip(plainToolTip(m_status->text()));
}

} // namespace triptych::colorban
