#include "editor/colorban/solving/solve_all_panel.h"

#include "core/colorban/authoring/map_order.h"
#include "core/colorban/diagnosis/map_analysis.h"
#include "core/colorban/diagnosis/why_lost.h"
#include "core/colorban/difficulty/wording.h"
#include "core/colorban/solver/store/judge.h"
#include "core/colorban/solver/store/store_solution.h"
#include "editor/colorban/solving/curve_view.h"
#include "editor/colorban/solving/solver_limits.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTreeView>

namespace triptych::colorban {
namespace {

constexpr std::chrono::milliseconds kShorteningOfEach(200);
constexpr std::chrono::milliseconds kCurveDelay(50);

SolutionTable::Finding examine(const CollectionSnapshot& snapshot, int map, const SolveOptions& limits,
                               const std::stop_token& stop) {
    const Level level = snapshot.level(map);
    SolutionTable::Finding finding{
        .map = map, .fingerprint = SolutionTable::fingerprintOf(level), .sentence = level.fault()};
    if (!level.fault().isEmpty())
        return finding;
    finding.solution = assess(level.board, level.game, storedMoves(snapshot, map), limits, kShorteningOfEach, stop);
    const bool inSokobanWords = isSpokenOfAsSokoban(level.board, level.game);
    if (finding.solution.verdict == Verdict::Solved) {
        finding.rating = rate(level.board, level.game, {.knownSolution = finding.solution.moves}, stop);
        finding.sentence = causeSentence(finding.rating, inSokobanWords);
    } else if (finding.solution.verdict == Verdict::Unsolvable) {
        finding.sentence = lossSentence(whyLost(Engine(level.board, level.game), {}, stop), inSokobanWords);
    }
    return finding;
}

} // namespace

SolveAllPanel::SolveAllPanel(CollectionDocument& document)
    : m_document(document), m_table(new SolutionTable(document, this)), m_start(new QPushButton),
      m_store(new QPushButton(tr("Store the Solutions"))), m_order(new QPushButton(tr("Order by Difficulty"))),
      m_curve(new CurveView), m_progress(new QProgressBar), m_summary(quietLabel()) {
    describe(m_start, "solveAll.start", tr("Solve All"), tr("Each map gets the time that Preferences allows."));
    describe(m_store, "solveAll.store", m_store->text(), tr("Add each as a playpath, where the map has none as good."));
    describe(m_order, "solveAll.order", m_order->text(),
             tr("Put the easiest map first in the file, and those that are not rated last."));
    describe(m_progress, "solveAll.progress", tr("Progress"), tr("How many maps have been tried."));
    m_progress->setFormat("%v / %m");
    m_summary->setObjectName("solveAll.summary");
    m_summary->setWordWrap(false);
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
    halves->setSizes({3 * width(), 2 * width()});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(halves, 1);
    setFocusProxy(m_start);

    connect(m_start, &QPushButton::clicked, this, [this] { m_running ? setRunning(false) : start(); });
    connect(m_store, &QPushButton::clicked, this, &SolveAllPanel::storeAll);
    connect(m_order, &QPushButton::clicked, this, &SolveAllPanel::orderMaps);
    connect(m_curve, &CurveView::picked, this, [this](int map) { m_document.setCurrent(map); });
    connect(m_table, &SolutionTable::outdated, this, [this] { setRunning(false); });
    m_curveDelay.setSingleShot(true);
    m_curveDelay.setInterval(kCurveDelay);
    m_curveDelay.callOnTimeout(this, &SolveAllPanel::showCurve);
    connect(m_table, &SolutionTable::dataChanged, this, [this] {
        if (!m_curveDelay.isActive())
            m_curveDelay.start();
    });
    document.onChange(Change::Text, this, [this] { m_ordering.cancel(); });
    document.onChange(Change::AllButDrags, this, [this] { m_curve->setCurrent(m_document.current()); });
    m_curve->setCurrent(document.current());
    m_job.onFault([this](const Fault&) { setRunning(false); });
    setRunning(false);
}

QWidget* SolveAllPanel::makeTableView() {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_table);
    sorted->setSortRole(SolutionTable::kSortRole);
    auto* view = new QTreeView;
    describe(view, "solveAll.table", tr("Results"), tr("Click a heading to sort, and a row to see its map."));
    view->setModel(sorted);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setSortingEnabled(true);
    view->sortByColumn(SolutionTable::Number, Qt::AscendingOrder);
    const int letter = fontMetrics().averageCharWidth();
    view->header()->setStretchLastSection(false);
    view->header()->setDefaultSectionSize(letter * 10);
    view->header()->resizeSection(SolutionTable::Number, letter * 6);
    view->header()->resizeSection(SolutionTable::Outcome, letter * 17);
    view->header()->resizeSection(SolutionTable::Difficulty, letter * 17);
    view->header()->setSectionResizeMode(SolutionTable::Title, QHeaderView::Stretch);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(view, signal, this,
                [this, sorted](const QModelIndex& index) { m_document.setCurrent(sorted->mapToSource(index).row()); });
    }
    return view;
}

void SolveAllPanel::start() {
    if (m_document.collection().size() == 0)
        return;
    m_table->reset();
    m_progress->setRange(0, m_document.collection().size());
    m_progress->setValue(0);
    setRunning(true);
    m_job.startReporting<SolutionTable::Finding>(
        [snapshot = m_document.snapshot(), options = solverLimits()](const std::stop_token& stop, const auto& report) {
            for (int map = 0; map < snapshot.collection().size() && !stop.stop_requested(); ++map)
                report(examine(snapshot, map, options, stop));
        },
        [this](SolutionTable::Finding finding) {
            m_progress->setValue(finding.map + 1);
            m_table->record(std::move(finding));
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
    m_summary->setText(found.empty() ? tr("Solves and rates each map.")
                                     : tr("Winnable: %1. Not winnable: %2. Not decided: %3.")
                                           .arg(count(Verdict::Solved))
                                           .arg(count(Verdict::Unsolvable))
                                           .arg(count(Verdict::Unknown)));
    m_store->setEnabled(count(Verdict::Solved) > 0);
    showCurve();
}

void SolveAllPanel::showCurve() {
    DifficultyCurve curve = m_table->curve();
    m_order->setEnabled(!m_running && !std::ranges::is_sorted(orderByDifficulty(curve)));
    m_curve->setCurve(std::move(curve));
}

void SolveAllPanel::orderMaps() {
    m_document.finishInput();
    const std::vector<int> order = orderByDifficulty(m_table->curve());
    if (std::ranges::is_sorted(order))
        return;
    m_ordering.start([snapshot = m_document.snapshot(),
                      order](const std::stop_token& stop) { return reorderMaps(snapshot, order, stop); },
                     [this](const Result<Rearrangement>& made) {
                         succeeded(this, m_document.rearrange(tr("Order by Difficulty"),
                                                              [&](const CollectionSnapshot&) { return made; }));
                     });
}

void SolveAllPanel::storeAll() {
    Edits edits;
    for (const auto& [map, solution] : m_table->solutions())
        append(edits, storeSolution(m_document.snapshot(), map, solution));
    m_document.apply(tr("Store Solutions"), edits);
}

} // namespace triptych::colorban
