#include "editor/colorban/tracing/solution_tracer.h"

#include "core/colorban/levels/replay.h"
#include "core/colorban/levels/solution_figures.h"
#include "editor/colorban/play/play_driver.h"
#include "editor/colorban/solving/live_solver.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych::colorban {
namespace {

constexpr std::chrono::milliseconds kTracePause(40);

/// Returns the first of these that wins: the play-test's line, the shortest stored solution, the solver's.
std::optional<Play> winningPlay(const Board& board, const Game& game, PlayTest test, const QByteArrayList& stored,
                                const Moves& found) {
    test.seek(test.length());
    if (test.length() > 0 && test.play().isWon())
        return test.play();
    if (const int best = bestWinner(board, game, stored); best >= 0)
        return replay(board, game, stored[best], true).play;
    Play play(board, game);
    return play.replay(found) && play.isWon() ? std::optional(play) : std::nullopt;
}

} // namespace

SolutionTracer::SolutionTracer(Editor& editor, CollectionDocument& document, BoardView& board, const PlayDriver& driver,
                               const LiveSolver& solver)
    : m_document(document), m_board(board), m_driver(driver), m_solver(solver), m_note(quietLabel()),
      m_job(Priority::Display, document.jobs(), kTracePause, [this](Job& job) { trace(job); }) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 1, 4, 1);
    row->setSpacing(0);
    m_note->setObjectName("trace.note");
    m_note->setWordWrap(false);
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_note, 1);
    row->addSpacing(6);
    addSwitch(editor, TraceLayer::Routes,
              {"trace.routes",
               tr("Show Each Box's &Route"),
               {},
               Qt::CTRL | Qt::Key_4,
               tr("The way that each box takes in the solution. Point at a box or its goal to see its route alone.")},
              tr("Routes"));
    addSwitch(editor, TraceLayer::Order,
              {"trace.order",
               tr("Show the &Order of the Goals"),
               {},
               Qt::CTRL | Qt::Key_5,
               tr("Number the goals as the solution fills them, and each box like its goal.")},
              tr("Order"));
    addSwitch(editor, TraceLayer::Heat,
              {"trace.heat",
               tr("Show How Often the &Floor Is Used"),
               {},
               Qt::CTRL | Qt::Key_6,
               tr("The more often the solution enters a cell, the redder it is.")},
              tr("Heat"));
    addSwitch(editor, TraceLayer::Unmoved,
              {"trace.unmoved",
               tr("Show Boxes That Never &Move"),
               {},
               Qt::CTRL | Qt::Key_7,
               tr("Put a padlock on each box that the solution leaves where it is.")},
              tr("Unmoved"));

    m_job.onFault([this](const Fault&) { take(nullptr, {}); });
    document.onChange(Change::Shown, this, [this] { take(nullptr, {}); });
    document.onChange(Change::Shown | Change::Text, this, &SolutionTracer::outdate);
    connect(&driver, &PlayDriver::moved, this, &SolutionTracer::outdate);
    connect(&solver, &LiveSolver::changed, this, &SolutionTracer::outdate);
    connect(&board.canvas(), &GridCanvas::readoutChanged, this, [this] {
        const std::optional<QPoint> cell = m_board.canvas().hoveredCell();
        if (std::exchange(m_shown.focus, cell) != cell && m_shown.trace)
            draw();
    });
}

void SolutionTracer::addSwitch(Editor& editor, TraceLayer layer, const ActionSpec& spec, const QString& shortName) {
    QAction* action = m_switches.emplace_back(makeToggle(&editor, spec, false, [this, layer](bool on) {
        m_shown.layers.setFlag(layer, on);
        take(m_shown.layers ? m_shown.trace : nullptr, {});
        outdate();
    }));
    action->setIconText(shortName);
    QToolButton* button = makeButton(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
}

void SolutionTracer::outdate() {
    if (m_shown.layers)
        m_job.restart();
    else
        m_job.cancel();
}

void SolutionTracer::trace(Job& job) {
    if (!m_document.map())
        return;
    using Traced = std::pair<std::shared_ptr<const SolutionTrace>, QString>;
    const bool isSolved = m_solver.state() == LiveSolver::State::Winnable;
    job.start(
        [board = m_document.shownBoard(), game = m_document.level().game, test = m_driver.test(),
         stored = storedMoves(m_document.snapshot(), m_document.current()),
         found = isSolved ? m_solver.judgement().solution.moves : Moves(),
         saysAllMove = m_shown.layers == TraceLayer::Unmoved](const std::stop_token&) {
            const std::optional<Play> play = winningPlay(board, game, test, stored, found);
            if (!play)
                return Traced(nullptr, tr("No solution yet"));
            auto trace = std::make_shared<const SolutionTrace>(traceOf(board, game, play->moves()));
            return Traced(trace, saysAllMove && trace->unmovedBoxes.empty() ? tr("Every box moves")
                                                                            : shortFiguresText(figuresOf(*play)));
        },
        [this](const Traced& traced) { take(traced.first, traced.second); });
}

void SolutionTracer::take(std::shared_ptr<const SolutionTrace> trace, const QString& note) {
    m_shown.trace = std::move(trace);
    m_note->setText(note);
    draw();
}

void SolutionTracer::draw() {
    m_board.changeOverlays([this](Overlays& overlays) { overlays.solution = m_shown; });
}

} // namespace triptych::colorban
