#include "editor/colorban/solving/solve_all_panel.h"

#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/solver/store/judge.h"
#include "core/colorban/solver/store/store_solution.h"
#include "editor/colorban/maps/map_model.h"
#include "editor/colorban/solving/solver_limits.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace triptych::colorban {
namespace {

constexpr std::chrono::milliseconds kPolishOfEach(200);

} // namespace

SolutionTable::SolutionTable(CollectionDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {
    document.onChange(Change::Text, this, &SolutionTable::followEdit);
    document.onChange(Change::OtherFiles, this, [this] {
        reset();
        emit outdated();
    });
}

void SolutionTable::reset() {
    beginResetModel();
    m_seen = m_document.collection();
    m_rows.clear();
    endResetModel();
}

void SolutionTable::record(int index, Solution solution) {
    if (m_rows.empty()) {
        beginResetModel();
        m_rows.resize(m_seen.size());
        endResetModel();
    }
    if (!m_rows[index].changed)
        m_rows[index].solution = std::move(solution);
    emit dataChanged(this->index(index, 0), this->index(index, ColumnCount - 1));
}

void SolutionTable::followEdit() {
    const Collection& now = m_document.collection();
    if (m_rows.empty() || now.size() != m_seen.size() || now.envelope() != m_seen.envelope()) {
        reset();
        emit outdated();
        return;
    }
    const Collection before = std::exchange(m_seen, now);
    const auto playsOtherwise = [&](int map) {
        return before.sharedMap(map) != now.sharedMap(map) &&
               (readBoard(before.map(map)).board != readBoard(now.map(map)).board ||
                !std::ranges::equal(before.map(map).settings, now.map(map).settings, {}, &KeyValue::value,
                                    &KeyValue::value));
    };
    bool any = false;
    for (int map = 0; map < now.size(); ++map) {
        if (playsOtherwise(map)) {
            m_rows[map] = {.changed = true};
            any = true;
        }
    }
    for (int map = 0; any && map < now.size(); ++map) {
        if (now.map(map).borrowsBoard())
            m_rows[map] = {.changed = true};
    }
    emit dataChanged(index(0, 0), index(now.size() - 1, ColumnCount - 1));
}

std::vector<std::pair<int, Solution>> SolutionTable::solutions() const {
    std::vector<std::pair<int, Solution>> found;
    for (int map = 0; map < std::ssize(m_rows); ++map) {
        if (const std::optional<Solution>& solution = m_rows[map].solution)
            found.emplace_back(map, *solution);
    }
    return found;
}

QVariant SolutionTable::valueOf(int map, int column) const {
    const std::optional<Solution>& solution = m_rows[map].solution;
    if (column == Number || column == Title)
        return column == Number ? QVariant(map + 1) : nameOfMap(m_seen, map);
    if (!solution)
        return column == Outcome && m_rows[map].changed ? tr("Changed since") : QVariant();
    const bool solved = solution->verdict == Verdict::Solved;
    switch (column) {
    case Outcome:
        return solved                                     ? tr("Can be won")
               : solution->verdict == Verdict::Unsolvable ? tr("Cannot be won")
                                                          : tr("Not decided");
    case MoveCount: return solved ? solution->counts.moves : QVariant();
    case PushCount: return solved ? solution->counts.interactions : QVariant();
    case Positions: return static_cast<qulonglong>(solution->positions);
    default: return std::round(solution->seconds * 1000) / 1000;
    }
}

QVariant SolutionTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole && index.column() >= MoveCount)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? valueOf(index.row(), index.column()) : QVariant();
}

QVariant SolutionTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{"#", tr("Map"), tr("Result"), tr("Moves"), tr("Pushes"), tr("Positions"), tr("Seconds")}.value(
        section);
}

SolveAllPanel::SolveAllPanel(CollectionDocument& document)
    : m_document(document), m_table(new SolutionTable(document, this)), m_start(new QPushButton),
      m_store(new QPushButton(tr("Store the Solutions"))), m_progress(new QProgressBar), m_summary(quietLabel()) {
    describe(m_start, "solveAll.start", tr("Solve All"), tr("Each map gets the time that Preferences allows."));
    describe(m_store, "solveAll.store", m_store->text(), tr("Add each as a playpath, where the map has none as good."));
    describe(m_progress, "solveAll.progress", tr("Progress"), tr("How many maps have been tried."));
    m_progress->setFormat("%v / %m");
    m_summary->setObjectName("solveAll.summary");
    m_summary->setWordWrap(false);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_table);
    auto* view = new QTreeView;
    describe(view, "solveAll.table", tr("Results"), tr("Click a heading to sort, and a row to see its map."));
    view->setModel(sorted);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setSortingEnabled(true);
    view->sortByColumn(SolutionTable::Number, Qt::AscendingOrder);
    view->header()->setStretchLastSection(false);
    view->header()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 12);
    view->header()->resizeSection(SolutionTable::Number, fontMetrics().averageCharWidth() * 7);
    view->header()->resizeSection(SolutionTable::Outcome, fontMetrics().averageCharWidth() * 17);
    view->header()->setSectionResizeMode(SolutionTable::Title, QHeaderView::Stretch);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(6);
    row->addWidget(m_start);
    row->addWidget(m_progress, 1);
    row->addWidget(m_summary, 1);
    row->addWidget(m_store);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(view);
    setFocusProxy(m_start);

    connect(m_start, &QPushButton::clicked, this, [this] { m_running ? setRunning(false) : start(); });
    connect(m_store, &QPushButton::clicked, this, &SolveAllPanel::storeAll);
    connect(m_table, &SolutionTable::outdated, this, [this] { setRunning(false); });
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(view, signal, this,
                [this, sorted](const QModelIndex& index) { m_document.setCurrent(sorted->mapToSource(index).row()); });
    }
    m_job.onFault([this](const Fault&) { setRunning(false); });
    setRunning(false);
}

void SolveAllPanel::start() {
    if (m_document.collection().size() == 0)
        return;
    m_table->reset();
    m_progress->setRange(0, m_document.collection().size());
    m_progress->setValue(0);
    setRunning(true);
    m_job.startReporting<std::pair<int, Solution>>(
        [snapshot = m_document.snapshot(), options = solverLimits()](const std::stop_token& stop, const auto& report) {
            for (int map = 0; map < snapshot.collection().size() && !stop.stop_requested(); ++map) {
                const Level level = snapshot.level(map);
                report({map, level.fault().isEmpty() ? assess(level.board, level.game, storedMoves(snapshot, map),
                                                              options, kPolishOfEach, stop)
                                                     : Solution()});
            }
        },
        [this](std::pair<int, Solution> found) {
            m_table->record(found.first, std::move(found.second));
            m_progress->setValue(found.first + 1);
            if (m_progress->value() == m_progress->maximum())
                setRunning(false);
        });
}

void SolveAllPanel::setRunning(bool running) {
    m_running = running;
    m_job.cancel();
    const std::vector<std::pair<int, Solution>> found = m_table->solutions();
    const auto count = [&](Verdict verdict) {
        return std::ranges::count(found, verdict, [](const auto& row) { return row.second.verdict; });
    };
    m_start->setText(running ? tr("Cancel") : tr("Solve All"));
    m_progress->setVisible(running);
    m_summary->setVisible(!running);
    m_summary->setText(found.empty() ? tr("Finds out for each map whether it can be won.")
                                     : tr("Winnable: %1. Not winnable: %2. Not decided: %3.")
                                           .arg(count(Verdict::Solved))
                                           .arg(count(Verdict::Unsolvable))
                                           .arg(count(Verdict::Unknown)));
    m_store->setEnabled(count(Verdict::Solved) > 0);
}

void SolveAllPanel::storeAll() {
    Edits edits;
    for (const auto& [map, solution] : m_table->solutions())
        append(edits, storeSolution(m_document.snapshot(), map, solution));
    m_document.apply(tr("Store Solutions"), edits);
}

} // namespace triptych::colorban
