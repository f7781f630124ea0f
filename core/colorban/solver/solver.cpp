#include "core/colorban/solver/solver.h"

#include "core/colorban/solver/search/replay.h"
#include "core/colorban/solver/search_choice.h"
#include "core/work/machine.h"

#include <set>

namespace triptych::colorban {
namespace {

using solver::Outcome;
using Clock = solver::WorkMeter::Clock;

double secondsSince(Clock::time_point begin) {
    return std::chrono::duration<double>(Clock::now() - begin).count();
}

solver::PortfolioLimits limitsOf(const SolveOptions& options, std::stop_token cancel, Clock::time_point begin) {
    constexpr std::chrono::duration<double> kForEver = std::chrono::years(100);
    const auto time = std::min(options.timeLimit.value_or(kForEver), kForEver);
    solver::PortfolioLimits limits{.cancel = std::move(cancel),
                                   .deadline = begin + std::chrono::duration_cast<Clock::duration>(time),
                                   .positions = options.workLimit.value_or(SIZE_MAX),
                                   .bytes = options.memoryBytes,
                                   .threads = options.threads};
    if (options.threads <= 0)
        limits.threads = options.workLimit ? 1 : coreCount();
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

Solution conclude(const Engine& position, const solver::PortfolioResult& result, std::optional<Metric> optimal) {
    if (result.outcome == Outcome::Exhausted)
        return {Verdict::Unsolvable};
    if (result.outcome == Outcome::Searching)
        return {};
    Solution solution = replayed(position, solver::movesOf(position, result.solution), optimal);
    Q_ASSERT(solution.verdict == Verdict::Solved);
    return solution;
}

Solution withEffort(Solution solution, const solver::PortfolioResult& result, Clock::time_point begin) {
    solution.positions = result.positions;
    solution.work = result.work;
    solution.seconds = secondsSince(begin);
    solution.decidedBy = result.decidedBy;
    solution.stoppedBy = result.stoppedBy;
    return solution;
}

} // namespace

SolveOptions workLimited(std::size_t positions) {
    return {.timeLimit = {}, .threads = 1, .workLimit = positions};
}

Solution solve(const Engine& position, const SolveOptions& options, std::stop_token cancel) {
    const Clock::time_point begin = Clock::now();
    try {
        if (position.isWon())
            return replayed(position, {}, options.optimal.value_or(Metric::Moves));
        if (position.homesToWin() == 0 || position.heroes().empty())
            return {Verdict::Unsolvable};
        if (!options.optimal && !options.previous.empty()) {
            if (Solution known = previousSolution(position, options); known.verdict == Verdict::Solved)
                return withEffort(std::move(known), {}, begin);
        }
        const solver::PortfolioLimits limits = limitsOf(options, std::move(cancel), begin);
        const solver::SearchChoice choice(position, options.roomCache);
        const solver::PortfolioResult result = solver::runPortfolio(
            options.optimal ? choice.proving(*options.optimal, limits.threads) : choice.quick(limits.threads), limits);
        return withEffort(conclude(position, result, options.optimal), result, begin);
    } catch (const std::bad_alloc&) {
        return withEffort({}, {.stoppedBy = StopReason::Memory}, begin);
    }
}

Solution shorten(const Engine& position, const SolveOptions& options, std::stop_token cancel) {
    const Clock::time_point begin = Clock::now();
    const Metric metric = options.optimal.value_or(Metric::Moves);
    Solution known;
    try {
        if (position.isWon())
            return replayed(position, {}, metric);
        known = previousSolution(position, options);
        if (known.verdict != Verdict::Solved)
            return known;
        solver::BestSolution best(position, metric, known.moves, [&](std::vector<Move> moves, const Counts& counts) {
            known = {Verdict::Solved, std::move(moves), counts};
            known.seconds = secondsSince(begin);
            if (options.improved)
                options.improved(known);
        });
        const solver::PortfolioLimits limits = limitsOf(options, std::move(cancel), begin);
        const solver::SearchChoice choice(position, options.roomCache);
        const solver::PortfolioResult result = solver::runPortfolio(choice.shortening(best, limits.threads), limits);
        if (result.outcome == Outcome::Solved) {
            // A proof is about the metric alone, so what is known may be as short and better in the other count.
            best.offer(solver::movesOf(position, result.solution));
            known.optimal = metric;
        }
        return withEffort(std::move(known), result, begin);
    } catch (const std::bad_alloc&) {
        return withEffort(std::move(known), {.stoppedBy = StopReason::Memory}, begin);
    }
}

} // namespace triptych::colorban
