#include "editor/colorban/solving/adviser.h"

#include "core/colorban/diagnosis/map_analysis.h"
#include "core/colorban/diagnosis/why_lost.h"
#include "editor/colorban/solving/solver_limits.h"

namespace triptych::colorban {
namespace {

/// A player who holds a key down starts no search until the key is let go.
constexpr std::chrono::milliseconds kPauseAfterMove(150);
/// A warning that comes later than this is of no use, since the player has moved on.
constexpr std::chrono::seconds kUnaskedTime(3);
/// The first solution often wanders, so it is shortened for as long as a hint can wait.
constexpr std::chrono::milliseconds kHintPolish(300);

} // namespace

Adviser::Adviser(PlayDriver& driver, const LiveSolver& solver)
    : QObject(&driver), m_driver(driver), m_solver(solver),
      m_following(Priority::Search, driver.document().jobs(), kPauseAfterMove,
                  [this](Job& job) { search(job, false); }),
      m_hinting(Priority::Search, driver.document().jobs()), m_explaining(Priority::Search, driver.document().jobs()) {
    m_hinting.onFault([this](const Fault&) { advise({}, true); });
    connect(&driver, &PlayDriver::moved, this, [this] {
        m_hinting.cancel();
        m_explaining.cancel();
        m_following.restart();
    });
    driver.document().onChange(Change::Shown, this, [this] { m_winning.clear(); });
}

/// The rest of a known solution that begins with the moves so far. With it, hints that are followed lead to the end.
Moves Adviser::expectedRest() const {
    const Moves& played = m_driver.test().play().moves();
    for (const Moves* known : {&m_winning, &m_solver.judgement().solution.moves}) {
        if (known->size() > played.size() && std::equal(played.begin(), played.end(), known->begin()))
            return {known->begin() + std::ssize(played), known->end()};
    }
    return {};
}

void Adviser::hint() {
    m_following.cancel();
    search(m_hinting, true);
}

void Adviser::search(Job& job, bool asked) {
    const PlayTest& test = m_driver.test();
    const bool needless = test.place() == 0 || m_driver.isRunning() || m_solver.state() == LiveSolver::State::Off ||
                          m_solver.state() == LiveSolver::State::Lost || !m_driver.document().map();
    if (test.hero() == Engine::kNobody || test.play().isWon() || (needless && !asked))
        return;
    SolveOptions options = solverLimits();
    options.previous = expectedRest();
    if (asked)
        m_driver.tell({tr("Looking for a hint…"), Tone::Quiet});
    else
        options.timeLimit = kUnaskedTime;
    job.start(
        [position = test.engine(), options, asked](const std::stop_token& stop) {
            Solution found = solve(position, options, stop);
            if (!asked || found.verdict != Verdict::Solved)
                return found;
            SolveOptions polishing = options;
            polishing.previous = found.moves;
            polishing.timeLimit = kHintPolish;
            return shorten(position, polishing, stop);
        },
        [this, asked](const Solution& solution) { advise(solution, asked); });
}

void Adviser::tellLoss() {
    const bool isAtStart = m_driver.test().place() == 0;
    const QString verdict =
        isAtStart ? m_driver.document().say(tr("This map cannot be won."), tr("This level cannot be won."))
                  : tr("This position is lost.");
    const QString advice = isAtStart ? QString() : tr("Take back some moves.");
    m_driver.tell({verdict + ' ' + advice, Tone::Error});
    m_explaining.start(
        [position = m_driver.test().engine()](const std::stop_token& stop) { return whyLost(position, {}, stop); },
        [this, verdict, advice](const LossReason& reason) {
            const Engine& position = m_driver.test().engine();
            const QString why = lossSentence(reason, isSpokenOfAsSokoban(position.board(), position.game()));
            m_driver.tell(
                {.text = QStringList{verdict, why, advice}.join(' '), .tone = Tone::Error, .lossReason = reason});
        });
}

void Adviser::advise(const Solution& solution, bool asked) {
    if (solution.verdict == Verdict::Unsolvable && (asked || !m_driver.test().stop()))
        tellLoss();
    if (solution.verdict == Verdict::Unknown && asked)
        m_driver.tell({tr("The solver found no way from here within its limits.")});
    if (solution.moves.empty())
        return;
    m_winning = m_driver.test().play().moves();
    m_winning.insert(m_winning.end(), solution.moves.begin(), solution.moves.end());
    if (!asked)
        return;
    const Move first = solution.moves.front();
    const std::array presses{tr("Hint: press left."), tr("Hint: press right."), tr("Hint: press up."),
                             tr("Hint: press down.")};
    m_driver.selectHero(first.hero);
    m_driver.tell({presses[static_cast<size_t>(first.direction)] + ' ' +
                       tr("It can be won in %n more move(s).", nullptr, solution.counts.moves),
                   Tone::Good, std::nullopt, first});
}

} // namespace triptych::colorban
