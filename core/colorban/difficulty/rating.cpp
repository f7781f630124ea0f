#include "core/colorban/difficulty/rating.h"

#include "core/colorban/difficulty/graph/position_graph.h"
#include "core/colorban/identity/canonical_board.h"
#include "core/colorban/solver/search/replay.h"

#include <cmath>

namespace triptych::colorban {
namespace {

using difficulty::PositionGraph;

Rating rateAsItLies(const Engine& start, const RatingOptions& options, const std::stop_token& cancel) {
    if (start.homesToWin() == 0 || (start.heroes().empty() && !start.isWon()))
        return {Verdict::Unsolvable};
    if (start.isWon())
        return {.verdict = Verdict::Solved, .difficulty = 0, .fewestChanges = 0};
    PositionGraph graph(start, options.positions);
    graph.explore(PositionGraph::Until::End, [&] { return options.mustStop(cancel); });
    Rating rating{.isEstimate = !graph.isComplete(), .fewestChanges = graph.fewestChanges(), .positions = graph.work()};
    if (graph.hasWin()) {
        rating.moves = graph.winningMoves();
    } else if (graph.isComplete()) {
        rating.verdict = Verdict::Unsolvable;
        return rating;
    } else {
        Solution solution = options.solverPositions > 0 ? solve(start, options.solveOptions(), cancel) : Solution();
        rating.positions += solution.positions;
        rating.verdict = solution.verdict;
        rating.moves = solution.verdict == Verdict::Solved ? std::move(solution.moves) : options.knownSolution;
    }
    const std::optional<Counts> counts = solver::countsToWin(start, rating.moves);
    if (!counts)
        return {.verdict = rating.verdict, .positions = rating.positions};
    rating.verdict = Verdict::Solved;
    rating.counts = *counts;
    rating.moves.resize(counts->moves);
    rating.features = {counts->changes, counts->interactions};
    rating.cause = Cause::Changes;
    // Ten changes are as many as a middling level of a small hand-made set has.
    if (!options.mustStop(cancel))
        rating.difficulty = std::round(1000.0 * (counts->changes + 1) / (counts->changes + 11)) / 10;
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
