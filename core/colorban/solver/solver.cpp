#include "core/colorban/solver/solver.h"

#include "core/colorban/solver/general/shortener.h"
#include "core/colorban/solver/lineup.h"
#include "core/colorban/solver/search/replay.h"

#include <QThread>
#include <set>

namespace triptych::colorban {
namespace {

using solver::Outcome;
using Clock = solver::Watch::Clock;

double secondsSince(Clock::time_point begin) {
    return std::chrono::duration<double>(Clock::now() - begin).count();
}

solver::RaceLimits limitsOf(const SolveOptions& options, std::stop_token stop, Clock::time_point begin) {
    constexpr std::chrono::duration<double> kForEver = std::chrono::years(100);
    const auto time = std::min(options.timeLimit.value_or(kForEver), kForEver);
    solver::RaceLimits limits{std::move(stop), begin + std::chrono::duration_cast<Clock::duration>(time),
                              options.memoryBytes, options.threads > 0 ? options.threads : QThread::idealThreadCount()};
    if (options.progress) {
        limits.report = [&options, begin](std::size_t positions, std::size_t bytes) {
            options.progress({positions, bytes, secondsSince(begin)});
        };
    }
    return limits;
}

// Only what the rules engine has replayed to a win is ever `Solved`.
Solution replayed(const Engine& position, std::vector<Move> moves, std::optional<Metric> optimal = {}) {
    const std::optional<Counts> counts = solver::countsToWin(position, moves);
    if (!counts)
        return {};
    moves.resize(counts->moves);
    return {Verdict::Solved, std::move(moves), *counts, optimal};
}

// Painting a box above a hero changes the hero's number, but not its place among the heroes.
std::vector<Move> renumbered(const Engine& position, std::vector<Move> moves) {
    std::set<int> numbers;
    for (const Move& move : moves)
        numbers.insert(move.hero);
    if (numbers.size() > position.heroes().size())
        return moves;
    for (Move& move : moves)
        move.hero = position.heroes()[std::distance(numbers.begin(), numbers.find(move.hero))];
    return moves;
}

Solution previousSolution(const Engine& position, const SolveOptions& options) {
    Solution solution = replayed(position, options.previous);
    return solution.verdict == Verdict::Solved ? solution : replayed(position, renumbered(position, options.previous));
}

Solution conclude(const Engine& position, const solver::RaceResult& result, std::optional<Metric> optimal) {
    if (result.outcome == Outcome::Exhausted)
        return {Verdict::Unsolvable};
    if (result.outcome == Outcome::Searching)
        return {};
    Solution solution = replayed(position, solver::movesOf(position, result.solution), optimal);
    Q_ASSERT(solution.verdict == Verdict::Solved);
    return solution;
}

Solution withEffort(Solution solution, std::size_t positions, Clock::time_point begin) {
    solution.positions = positions;
    solution.seconds = secondsSince(begin);
    return solution;
}

} // namespace

Solution solve(const Engine& position, const SolveOptions& options, std::stop_token stop) {
    const Clock::time_point begin = Clock::now();
    if (position.isWon())
        return replayed(position, {}, options.optimal.value_or(Metric::Moves));
    if (position.homesToWin() == 0 || position.heroes().empty())
        return {Verdict::Unsolvable};
    if (!options.optimal && !options.previous.empty()) {
        if (Solution known = previousSolution(position, options); known.verdict == Verdict::Solved)
            return withEffort(std::move(known), 0, begin);
    }
    const solver::RaceLimits limits = limitsOf(options, std::move(stop), begin);
    const solver::Lineup lineup(position);
    const solver::RaceResult result = solver::race(
        options.optimal ? std::vector{lineup.exact(*options.optimal)} : lineup.quick(limits.threads), limits);
    return withEffort(conclude(position, result, options.optimal), result.positions, begin);
}

Solution shorten(const Engine& position, const SolveOptions& options, std::stop_token stop) {
    const Clock::time_point begin = Clock::now();
    const Metric metric = options.optimal.value_or(Metric::Moves);
    if (position.isWon())
        return replayed(position, {}, metric);
    Solution known = previousSolution(position, options);
    if (known.verdict != Verdict::Solved)
        return known;
    const auto makeShortener = [&](const solver::Watch& watch) {
        return std::make_unique<solver::Shortener>(position, metric, known.moves, watch);
    };
    const solver::Lineup lineup(position);
    const solver::RaceResult result =
        solver::race({{makeShortener, 3}, lineup.exact(metric)}, limitsOf(options, std::move(stop), begin));
    const bool proved = result.outcome == Outcome::Solved;
    return withEffort(proved ? conclude(position, result, metric) : replayed(position, known.moves), result.positions,
                      begin);
}

} // namespace triptych::colorban
