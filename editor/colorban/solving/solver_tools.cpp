#include "editor/colorban/solving/solver_tools.h"

#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/solver/overlays.h"
#include "core/colorban/solver/store/store_solution.h"
#include "editor/colorban/solving/adviser.h"
#include "editor/colorban/solving/analysis_line.h"
#include "editor/colorban/solving/analysis_marker.h"
#include "editor/colorban/solving/solutions_panel.h"
#include "editor/colorban/solving/solve_all_panel.h"
#include "editor/colorban/solving/verdict_badge.h"
#include "editor/shell/look/actions.h"

#include <QDockWidget>
#include <QMenu>

namespace triptych::colorban {
namespace {

const QString kLiveKey = "colorban/judge";

} // namespace

SolverTools::SolverTools(Editor& editor, CollectionDocument& document, BoardView& board, BoardPlayPane& play)
    : QObject(&editor), m_editor(editor), m_document(document), m_board(board), m_play(play),
      m_solver(new LiveSolver(document, this)) {
    Preferences& preferences = editor.host().preferences();
    m_live =
        makeToggle(&editor, {"solver.live", tr("Solve While I &Draw"), {}, {}, tr("Search again after each stroke.")},
                   preferences.value(kLiveKey, true).toBool(), [this, &preferences](bool on) {
                       preferences.setValue(kLiveKey, on);
                       m_solver->setWanted(on);
                   });
    auto* adviser = new Adviser(play.driver(), *m_solver);
    QAction* hint =
        makeAction(&play, {"solver.hint", tr("&Hint"), "hint", Qt::Key_H, tr("Show the next move of a way to win.")},
                   [adviser] { adviser->hint(); });
    play.addBarAction(hint);
    const QList<QAction*> verdictActions = makeVerdictActions();
    auto* analysis = new LiveAnalysis(document, *m_solver, this);
    auto* marker = new AnalysisMarker(editor, document, board, *analysis);
    board.addHeader(new VerdictBadge(*m_solver, verdictActions, marker->makeButtons(), new AnalysisLine(*analysis)));
    editor.menu({"solver", tr("&Solver")})
        ->addActions(QList{m_live} << verdictActions << hint << makeSeparator(this) << makeOverlayActions()
                                   << marker->showAction() << marker->removeAction() << makeSeparator(this));
    m_solver->setWanted(m_live->isChecked());
}

void SolverTools::addPanels(QDockWidget* beside) {
    const auto addTab = [&]<typename Widget>(const QString& id, const QString& title, Widget* panel) {
        QDockWidget* dock = m_editor.addPanel(id, title, panel, Qt::BottomDockWidgetArea);
        m_editor.tabifyDockWidget(beside, dock);
        connect(dock, &QDockWidget::visibilityChanged, panel, &Widget::setOnScreen);
    };
    auto* solutions = new SolutionsPanel(m_editor, m_play.driver());
    auto* solveAll = new SolveAllPanel(m_document);
    addTab("solutions", tr("Solutions"), solutions);
    addTab("solveAll", tr("Solve All"), solveAll);
    beside->raise();
    QAction* all =
        makeAction(&m_editor, {"solver.all", m_document.say(tr("Solve &All Maps"), tr("Solve &All Levels")), "chart"},
                   [this, solveAll] {
                       m_editor.bringUp(solveAll);
                       solveAll->start();
                   });
    m_editor.menu({"solver", tr("&Solver")})->addActions(QList(solutions->menuActions()) << makeSeparator(this) << all);
    QAction* order = makeAction(&m_editor,
                                {"collection.orderByDifficulty",
                                 tr("Order by Difficult&y"),
                                 "chart",
                                 {},
                                 tr("Solve and rate them all, and put the easiest first in the file.")},
                                [this, solveAll] {
                                    m_editor.bringUp(solveAll);
                                    solveAll->start(SolveAllPanel::Then::Order);
                                });
    m_editor.menu({"collection", tr("&Collection")})
        ->insertAction(m_editor.findChild<QMenu*>("menu.organise")->menuAction(), order);
}

QList<QAction*> SolverTools::makeVerdictActions() {
    QAction* watch = makeAction(&m_editor, {"solver.watch", tr("&Watch the Solution"), "play", Qt::Key_F7}, [this] {
        m_editor.bringUp(&m_play);
        m_play.driver().load(m_solver->judgement().moves);
        m_play.driver().run();
    });
    watch->setIconText(tr("Watch"));
    QAction* store = makeAction(&m_editor,
                                {"solver.store", tr("&Store the Solution"), "save", Qt::SHIFT | Qt::Key_F7,
                                 tr("Add it to the file, beside any other solutions.")},
                                [this] { this->store(); });
    store->setIconText(tr("Store"));
    QAction* searchOn = makeAction(&m_editor, {"solver.searchOn", tr("Search with No Time &Limit"), "search"},
                                   [this] { m_solver->searchOn(); });
    searchOn->setIconText(tr("Search On"));
    const auto enable = [=, this] {
        watch->setEnabled(!m_solver->judgement().moves.isEmpty());
        store->setEnabled(watch->isEnabled());
        searchOn->setEnabled(m_solver->state() == LiveSolver::State::Undecided);
    };
    connect(m_solver, &LiveSolver::changed, this, enable);
    enable();
    return {watch, store, searchOn};
}

void SolverTools::store() {
    const Edits edits = storeSolution(m_document.snapshot(), m_document.current(), m_solver->judgement().solution);
    m_document.apply(tr("Store Solution"), edits);
    m_editor.host().tell(edits.empty() ? tr("A solution that is as good is stored already.")
                                       : tr("Stored the solution."));
}

QList<QAction*> SolverTools::makeOverlayActions() {
    m_deadCells = makeToggle(&m_editor,
                             {"solver.deadCells",
                              tr("Show D&ead Cells"),
                              {},
                              Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                              m_document.say(tr("Where the hero or box in hand could never get home from."),
                                             tr("Where a box could never reach a goal from."))},
                             false, [this](bool) { markCells(); });
    m_unusedFloor = makeToggle(&m_editor,
                               {"solver.unusedFloor",
                                tr("Show &Unused Floor"),
                                {},
                                Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                                tr("The floor that the solution never uses.")},
                               false, [this](bool) { markCells(); });
    connect(m_solver, &LiveSolver::changed, this, &SolverTools::markCells);
    connect(&m_board.session(), &GridSession::toolboxChanged, this, &SolverTools::markCells);
    m_document.onChange(Change::AnotherLevel, this,
                        [this] { m_board.changeOverlays([](Overlays& overlays) { overlays = {}; }); });
    return {m_deadCells, m_unusedFloor};
}

void SolverTools::markCells() {
    using Marks = std::pair<std::vector<QPoint>, std::vector<QPoint>>;
    const auto show = [this](const Marks& marks) {
        m_board.changeOverlays([&](Overlays& overlays) { std::tie(overlays.deadCells, overlays.unusedFloor) = marks; });
    };
    m_marking.cancel();
    if (!m_deadCells->isChecked() && !m_unusedFloor->isChecked()) {
        show({});
        return;
    }
    m_marking.start(
        [board = m_document.shownBoard(), game = m_document.level().game, brush = m_board.brush(),
         dead = m_deadCells->isChecked(),
         moves = m_unusedFloor->isChecked() ? m_solver->judgement().solution.moves : Moves()](const std::stop_token&) {
            const Engine position(board, game);
            return Marks{dead ? deadCells(position, moverMeantBy(brush, board)) : std::vector<QPoint>(),
                         moves.empty() ? std::vector<QPoint>() : unusedFloor(position, moves)};
        },
        show);
}

} // namespace triptych::colorban
