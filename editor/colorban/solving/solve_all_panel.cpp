#include "editor/colorban/solving/solve_all_panel.h"

#include "core/colorban/authoring/map_order.h"
#include "core/colorban/library/level_facts.h"
#include "core/colorban/results/result_store.h"
#include "core/colorban/solver/store/store_solution.h"
#include "core/colorban/writer/map_edits.h"
#include "core/progress/progress_store.h"
#include "editor/colorban/solving/curve_view.h"
#include "editor/colorban/solving/fitting_table_view.h"
#include "editor/colorban/solving/solver_limits.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>

namespace triptych::colorban {
namespace {

constexpr std::chrono::milliseconds kCurveDelay(50);

/// The news of one map. It has no result if the known one stands.
struct SolvedMap {
    int index = 0;
    Level level;
    std::optional<SolveResult> result;
    std::optional<double> difficulty;
};

bool isSettled(const std::optional<SolveResult>& known, const CollectionSnapshot& snapshot, int index) {
    if (!known || known->solution.verdict == Verdict::Unknown)
        return false;
    const std::optional<SolutionFigures> stored = factsOf(snapshot, index).fewestMoves;
    return !stored || stored->moves >= known->figures.moves;
}

void solveEach(ProgressStore& store, const CollectionSnapshot& snapshot, const SolveOptions& limits,
               const std::stop_token& stop, const std::function<void(SolvedMap)>& report) {
    const auto known = recallResults(store, snapshot, allMapsOf(snapshot.collection()), stop);
    for (int index = 0; index < snapshot.collection().size() && !stop.stop_requested(); ++index) {
        SolvedMap news{index, snapshot.level(index)};
        if (!isSettled(known[index], snapshot, index))
            news.result = solveAndRate(snapshot, index, limits, stop);
        if (news.result && !stop.stop_requested())
            keepResult(store, news.level, *news.result);
        if (const std::optional<SolveResult>& latest = news.result ? news.result : known[index])
            news.difficulty = latest->rating.difficulty;
        report(std::move(news));
    }
}

} // namespace

SolveAllPanel::SolveAllPanel(CollectionDocument& document)
    : m_document(document), m_table(new SolutionTable(document, this)), m_start(new QPushButton),
      m_store(new QPushButton(tr("Store the Solutions"))), m_order(new QPushButton(tr("Order by Difficulty"))),
      m_curve(new CurveView), m_progress(new QProgressBar), m_summary(quietLabel()) {
    describe(m_start, "solveAll.start", tr("Solve All"),
             tr("Each that has no result yet gets the time that Preferences allows."));
    describe(m_store, "solveAll.store", m_store->text(), tr("Add each to the file, where that has none as good."));
    describe(m_order, "solveAll.order", m_order->text(),
             tr("Put the easiest first in the file, and those that are not rated last."));
    describe(m_progress, "solveAll.progress", tr("Progress"), tr("How many have been tried."));
    m_progress->setFormat("%v / %m");
    m_summary->setObjectName("solveAll.summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(6);
    row->addWidget(m_start);
    row->addWidget(m_progress, 1);
    row->addWidget(m_summary, 1);
    row->addWidget(m_order);
    row->addWidget(m_store);
    auto* halves = new QSplitter;
    halves->addWidget(makeTableView());
    halves->addWidget(m_curve);
    halves->setSizes({5 * width(), 2 * width()});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(halves, 1);
    setFocusProxy(m_start);

    connect(m_start, &QPushButton::clicked, this, [this] { m_running ? setRunning(false) : start(); });
    connect(m_store, &QPushButton::clicked, this, &SolveAllPanel::storeAll);
    connect(m_order, &QPushButton::clicked, this, [this] { orderMaps(m_table->curve()); });
    connect(m_curve, &CurveView::picked, this, [this](int map) { m_document.setCurrent(map); });
    m_curveDelay.setSingleShot(true);
    m_curveDelay.setInterval(kCurveDelay);
    m_curveDelay.callOnTimeout(this, &SolveAllPanel::showResults);
    const auto showSoon = [this] {
        if (!m_curveDelay.isActive())
            m_curveDelay.start();
    };
    connect(m_table, &SolutionTable::dataChanged, this, showSoon);
    connect(m_table, &SolutionTable::modelReset, this, showSoon);
    document.onChange(Change::AllButDrags, this, [this] { m_curve->setCurrent(m_document.current()); });
    m_curve->setCurrent(document.current());
    m_job.onFault([this](const Fault&) { setRunning(false); });
    setRunning(false);
}

QWidget* SolveAllPanel::makeTableView() {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_table);
    sorted->setSortRole(SolutionTable::kSortRole);
    auto* view = new FittingTableView(sorted, SolutionTable::Title, {6, 11, 19, 7, 7, 7, 7, 8, 11});
    describe(view, "solveAll.table", tr("Results"), tr("Click a heading to sort, and a row to go there."));
    view->setSortingEnabled(true);
    view->sortByColumn(SolutionTable::Number, Qt::AscendingOrder);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(view, signal, this,
                [this, sorted](const QModelIndex& index) { m_document.setCurrent(sorted->mapToSource(index).row()); });
    }
    return view;
}

void SolveAllPanel::start(Then then) {
    if (m_document.collection().size() == 0)
        return;
    m_progress->setRange(0, m_document.collection().size());
    m_progress->setValue(0);
    setRunning(true);
    m_job.startReporting<SolvedMap>(
        std::bind_front(solveEach, std::ref(ProgressStore::instance()), m_document.snapshot(), solverLimits()),
        [this, then, text = m_document.text(),
         curve = std::make_shared<DifficultyCurve>(m_document.collection().size())](const SolvedMap& news) {
            curve->at(news.index) = news.difficulty;
            m_progress->setValue(news.index + 1);
            if (news.result)
                m_table->record(news.index, news.level, *news.result);
            if (m_progress->value() < m_progress->maximum())
                return;
            // After an edit the figures may be those of other maps, so the order is then left to the button.
            if (then == Then::Order && text == m_document.text())
                orderMaps(*curve);
            setRunning(false);
        });
}

void SolveAllPanel::setRunning(bool running) {
    m_running = running;
    m_job.cancel();
    m_start->setText(running ? tr("Stop") : tr("Solve All"));
    m_progress->setVisible(running);
    m_summary->setVisible(!running);
    showResults();
}

void SolveAllPanel::showResults() {
    DifficultyCurve curve = m_table->curve();
    QMap<Verdict, int> counts;
    for (int map = 0; map < std::ssize(curve); ++map) {
        if (const SolveResult* result = m_table->resultOf(map))
            ++counts[result->solution.verdict];
    }
    QStringList summary{tr("Winnable: %1 of %2.").arg(counts.value(Verdict::Solved)).arg(curve.size())};
    if (counts.contains(Verdict::Unsolvable))
        summary << tr("Not winnable: %1.").arg(counts.value(Verdict::Unsolvable));
    if (counts.contains(Verdict::Unknown))
        summary << tr("Not decided: %1.").arg(counts.value(Verdict::Unknown));
    m_summary->setText(counts.isEmpty()
                           ? m_document.say(tr("Solves and rates each map."), tr("Solves and rates each level."))
                           : summary.join(' '));
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    m_store->setEnabled(counts.contains(Verdict::Solved));
    m_order->setEnabled(!m_running && !std::ranges::is_sorted(orderByDifficulty(curve)));
    m_curve->setCurve(std::move(curve));
}

void SolveAllPanel::orderMaps(const DifficultyCurve& curve) {
    m_document.finishInput();
    const std::vector<int> order = orderByDifficulty(curve);
    const auto reorder = [&](const CollectionSnapshot& snapshot) { return reorderMaps(snapshot, order); };
    if (!std::ranges::is_sorted(order))
        succeeded(this, m_document.rearrange(tr("Order by Difficulty"), reorder));
}

void SolveAllPanel::storeAll() {
    m_document.finishInput();
    Edits edits;
    for (int map = 0; map < m_table->rowCount({}); ++map) {
        if (const SolveResult* result = m_table->resultOf(map))
            append(edits, storeSolution(m_document.snapshot(), map, result->solution));
    }
    m_document.apply(tr("Store Solutions"), edits);
}

} // namespace triptych::colorban
