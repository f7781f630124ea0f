#include "core/colorban/difficulty/rating.h"

#include "core/colorban/difficulty/measure.h"
#include "core/colorban/difficulty/model.h"
#include "core/colorban/identity/canonical_board.h"
#include "core/colorban/solver/search/replay.h"

namespace triptych::colorban {
namespace {

using difficulty::PositionGraph;

/// The solver's first solution wanders, and shortening it for this many positions removes most needless changes.
constexpr std::size_t kShorteningPositions = 20'000;

// Gives the rating the solver's verdict, and the solver's solution or else the known one.
void askSolver(const Engine& start, const RatingOptions& options, const std::stop_token& cancel, Rating& rating) {
    rating.moves = options.knownSolution;
    if (options.solverPositions == 0)
        return;
    SolveOptions limits = options.solveOptions();
    const Solution first = solve(start, limits, cancel);
    rating.verdict = first.verdict;
    rating.positions += first.positions;
    if (first.verdict != Verdict::Solved)
        return;
    limits = options.solveOptions();
    limits.previous = first.moves;
    limits.workLimit = std::min(options.solverPositions, kShorteningPositions);
    const Solution shorter = shorten(start, limits, cancel);
    rating.positions += shorter.positions;
    const bool isBetter = shorter.verdict == Verdict::Solved && shorter.counts.changes <= first.counts.changes;
    rating.moves = isBetter ? shorter.moves : first.moves;
}

Rating rateAsItLies(const Engine& start, const RatingOptions& options, const std::stop_token& cancel) {
    if (start.homesToWin() == 0 || (start.heroes().empty() && !start.isWon()))
        return {Verdict::Unsolvable};
    if (start.isWon())
        return {.verdict = Verdict::Solved, .difficulty = 0, .fewestChanges = 0};
    const auto mustStop = [&] { return options.mustStop(cancel); };
    PositionGraph graph(start, options.positions);
    graph.explore(PositionGraph::Until::End, mustStop);
    Rating rating{.isEstimate = !graph.isComplete(), .fewestChanges = graph.fewestChanges(), .positions = graph.work()};
    if (graph.hasWin())
        rating.moves = graph.winningMoves();
    else if (graph.isComplete())
        rating.verdict = Verdict::Unsolvable;
    else
        askSolver(start, options, cancel, rating);

    const std::optional<Counts> counts = solver::countsToWin(start, rating.moves);
    if (!counts)
        return {.verdict = rating.verdict, .positions = rating.positions};
    rating.verdict = Verdict::Solved;
    rating.counts = *counts;
    rating.moves.resize(counts->moves);
    rating.features = difficulty::measureSolution(start, rating.moves);
    if (graph.isComplete())
        difficulty::measureGraph(graph, rating.features, mustStop);
    if (!mustStop()) {
        rating.difficulty = difficulty::figureOf(rating.features);
        rating.cause = difficulty::causeOf(rating.features);
    }
    return rating;
}

} // namespace

SolveOptions RatingOptions::solveOptions() const {
    SolveOptions options = workLimited(solverPositions);
    if (deadline)
        options.timeLimit = std::max(*deadline - JobClock::now(), JobClock::duration::zero());
    return options;
}

RatingOptions quickRating() {
    return {.positions = 40'000, .solverPositions = 5'000};
}

Rating rate(const Board& board, const Game& game, const RatingOptions& options, const std::stop_token& cancel) {
    const CanonicalBoard form = canonicalBoard(board, game);
    if (form.outsideDecides)
        return rateAsItLies(Engine(board, game), options, cancel);
    RatingOptions turned = options;
    turned.knownSolution = form.canonicalMoves(board, options.knownSolution);
    Rating rating = rateAsItLies(Engine(form.board, game), turned, cancel);
    rating.moves = form.originalMoves(board, rating.moves);
    if (rating.verdict == Verdict::Solved && !solver::countsToWin(Engine(board, game), rating.moves))
        return {};
    return rating;
}

} // namespace triptych::colorban
