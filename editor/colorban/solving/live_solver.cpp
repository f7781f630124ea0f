#include "editor/colorban/solving/live_solver.h"

#include "editor/colorban/solving/solver_limits.h"

namespace triptych::colorban {
namespace {

/// Long enough that a quick stroke, or a held key in the list of maps, starts one search and not thirty.
constexpr std::chrono::milliseconds kSettle(40);
/// A solution is shortened for this long after the verdict, while the author reads it.
constexpr std::chrono::milliseconds kPolish(1500);

} // namespace

LiveSolver::LiveSolver(CollectionDocument& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_job(Priority::Search, document.jobs(), kSettle, [this](Job& job) { start(job); }) {
    m_job.onFault([this](const Fault&) {
        Judgement last = m_judgement;
        last.searching = false;
        take(std::move(last));
    });
    document.onChange(Change::AnotherLevel, this, [this] { m_lastSolution.clear(); });
    document.onChange(Change::Shown, this, &LiveSolver::outdate);
    // A playpath that has just been stored may settle what the search could not, or be shorter than what it found.
    document.onChange(Change::Text, this, [this, seen = QByteArrayList()]() mutable {
        const QByteArrayList stored =
            m_document.map() ? storedMoves(m_document.snapshot(), m_document.current()) : QByteArrayList();
        if (std::exchange(seen, stored) == stored)
            return;
        const Level& level = m_document.level();
        const bool mayGain = m_state == State::Undecided || m_state == State::Searching || m_state == State::Winnable;
        if (mayGain && bestWinner(level.board, level.game, QByteArrayList{m_judgement.moves} + stored) > 0)
            outdate();
    });
}

void LiveSolver::setWanted(bool wanted) {
    if (std::exchange(m_wanted, wanted) != wanted && (m_judgement.searching || m_state == State::Off))
        outdate();
}

void LiveSolver::outdate() {
    m_job.cancel();
    m_hasTimeLimit = true;
    m_judgement = {};
    const Grid<Cell>& cells = m_document.shownBoard().cells;
    const auto isHero = [](Cell cell) { return cell.mover().value_or(kBlackWall).race == Race::Hero; };
    if (!m_wanted) {
        setState(State::Off);
    } else if (!m_document.map() || cells.isEmpty() || !m_document.level().fault().isEmpty()) {
        setState(State::NoBoard);
    } else if (std::ranges::none_of(cells.cells(), isHero)) {
        setState(State::NoHero);
    } else {
        m_job.restart();
        setState(State::Searching);
    }
}

void LiveSolver::searchOn() {
    m_hasTimeLimit = false;
    m_judgement = {};
    m_job.restart();
    setState(State::Searching);
}

void LiveSolver::start(Job& job) {
    SolveOptions options = solverLimits();
    if (!m_hasTimeLimit)
        options.timeLimit.reset();
    job.startReporting<Judgement>(
        [board = m_document.shownBoard(), game = m_document.level().game, options,
         candidates = storedMoves(m_document.snapshot(), m_document.current())
                      << m_lastSolution](const std::stop_token& stop, const std::function<void(Judgement)>& report) {
            judge(board, game, candidates, options, kPolish, stop, report);
        },
        [this](Judgement judgement) { take(std::move(judgement)); });
}

void LiveSolver::take(Judgement judgement) {
    m_judgement = std::move(judgement);
    switch (m_judgement.solution.verdict) {
    case Verdict::Solved:
        m_lastSolution = m_judgement.moves;
        setState(State::Winnable);
        break;
    case Verdict::Unsolvable: setState(State::Lost); break;
    case Verdict::Unknown: setState(m_judgement.searching ? State::Searching : State::Undecided); break;
    }
}

void LiveSolver::setState(State state) {
    m_state = state;
    m_document.setJudging(this, state == State::Searching);
    emit changed();
}

} // namespace triptych::colorban
