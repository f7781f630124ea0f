#include "core/colorban/solver/room_cache.h"
#include "core/colorban/solver/solver.h"
#include "tests/benchmarks/solver/level_sets.h"

#include <benchmark/benchmark.h>
#include <ctime>
#include <future>
#include <map>

namespace triptych::colorban {
namespace {

double processorSeconds() {
    return double(std::clock()) / CLOCKS_PER_SEC;
}

// One thread, with the limit and the answer's `seconds` in processor time, so that other programs do not count.
Solution solveWithin(const Engine& level, double limit, std::optional<Metric> optimal = {}) {
    const double begin = processorSeconds();
    std::stop_source stop;
    const auto watchClock = [&](const SolveProgress&) {
        if (processorSeconds() - begin > limit)
            stop.request_stop();
    };
    Solution solution =
        solve(level, {.timeLimit = {}, .threads = 1, .optimal = optimal, .progress = watchClock}, stop.get_token());
    solution.seconds = processorSeconds() - begin;
    return solution.seconds > limit ? Solution{.seconds = limit} : solution;
}

bool skipsMissing(benchmark::State& state, const LevelSet& levels) {
    if (levels.empty())
        state.SkipWithError("the levels are not on this machine");
    return levels.empty();
}

// The answers are kept, so that a run of several benchmarks solves each set only once.
const std::vector<Solution>& answersInFiveSeconds(LevelSet (*load)(), const LevelSet& levels) {
    static std::map<LevelSet (*)(), std::vector<Solution>> kept;
    std::vector<Solution>& answers = kept[load];
    for (std::size_t i = answers.size(); i < levels.size(); ++i)
        answers.push_back(solveWithin(levels[i], 5));
    return answers;
}

void decide(benchmark::State& state, LevelSet (*load)()) {
    const LevelSet levels = load();
    if (skipsMissing(state, levels))
        return;
    std::vector<double> seconds;
    QStringList undecided;
    while (state.KeepRunning()) {
        for (const Solution& solution : answersInFiveSeconds(load, levels)) {
            seconds.push_back(solution.seconds);
            if (solution.verdict == Verdict::Unknown)
                undecided << QString::number(seconds.size());
        }
    }
    std::ranges::sort(seconds);
    state.counters["maps"] = double(levels.size());
    state.counters["decided"] = double(levels.size() - undecided.size());
    state.counters["median_ms"] = 1000 * seconds[seconds.size() / 2];
    state.counters["longest_s"] = seconds.back();
    state.SetLabel("undecided: " + undecided.join(' ').toStdString());
}

// Solves on two threads the levels that take one thread from 1 to 5 s. This goes by the wall clock, so it needs two
// idle cores. A level that two threads do not solve in 10 s counts as 10 s.
void twoThreads(benchmark::State& state, LevelSet (*load)()) {
    const LevelSet levels = load();
    if (skipsMissing(state, levels))
        return;
    const std::vector<Solution>& alone = answersInFiveSeconds(load, levels);
    double one = 0;
    double two = 0;
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            if (alone[i].verdict == Verdict::Unknown || alone[i].seconds < 1)
                continue;
            one += alone[i].seconds;
            two += solve(levels[i], {.threads = 2}).seconds;
            state.counters["maps"] += 1;
        }
    }
    state.counters["speed_up"] = one / two;
}

// Does the same for the exact search, on the levels that it proves in a twentieth of a second to two seconds.
void exactTwoThreads(benchmark::State& state, LevelSet (*load)(), Metric metric) {
    using namespace std::chrono_literals;
    const LevelSet levels = load();
    if (skipsMissing(state, levels))
        return;
    double one = 0;
    double two = 0;
    while (state.KeepRunning()) {
        for (const Engine& level : levels) {
            const Solution alone = solve(level, {.timeLimit = 2s, .threads = 1, .optimal = metric});
            if (alone.verdict == Verdict::Unknown || alone.seconds < 0.05)
                continue;
            one += alone.seconds;
            two += solve(level, {.threads = 2, .optimal = metric}).seconds;
            state.counters["maps"] += 1;
        }
    }
    state.counters["speed_up"] = one / two;
}

void shortest(benchmark::State& state, Metric metric) {
    const LevelSet levels = microban();
    const std::vector<int> optima = microbanOptima(metric == Metric::Pushes);
    if (skipsMissing(state, levels))
        return;
    int finished = 0;
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const Solution solution = solveWithin(levels[i], 10, metric);
            const int length = metric == Metric::Moves ? solution.counts.moves : solution.counts.interactions;
            finished += solution.verdict == Verdict::Solved;
            if (solution.verdict != Verdict::Unknown && optima.at(i) != 0 && length != optima.at(i)) {
                state.SkipWithError(qPrintable(QString("level %1 has a wrong length").arg(i + 1)));
                return;
            }
        }
    }
    state.counters["finished"] = finished;
}

// Stops every eighth level's search, on all cores, after one and a half seconds.
void cancel(benchmark::State& state, LevelSet (*load)(), std::optional<Metric> optimal) {
    using namespace std::chrono;
    const LevelSet levels = load();
    if (skipsMissing(state, levels))
        return;
    std::vector<double> waits;
    while (state.KeepRunning()) {
        for (std::size_t i = 7; i < levels.size(); i += 8) {
            std::stop_source stop;
            auto answer = std::async(std::launch::async, [&] {
                solve(levels[i], {.timeLimit = {}, .optimal = optimal}, stop.get_token());
                return steady_clock::now();
            });
            if (answer.wait_for(1500ms) == std::future_status::ready)
                continue;
            const auto asked = steady_clock::now();
            stop.request_stop();
            waits.push_back(duration<double, std::milli>(answer.get() - asked).count());
        }
    }
    state.counters["stopped"] = double(waits.size());
    state.counters["longest_ms"] = waits.empty() ? 0 : std::ranges::max(waits);
}

// Solves 20 small levels over and over, as a generator does: each from its start and from up to nine positions along a
// solution. A limit of one position shows the fixed cost of a call.
void smallCalls(benchmark::State& state, LevelSet (*load)()) {
    constexpr std::size_t kLevels = 20;
    constexpr std::size_t kStarts = 10;
    constexpr std::size_t kSmallWork = 1000;
    const LevelSet levels = load();
    if (skipsMissing(state, levels))
        return;
    LevelSet starts;
    for (std::size_t i = 0; i < levels.size() && starts.size() < kLevels * kStarts; ++i) {
        Engine position = levels[i];
        const std::vector<Move> moves = solve(position, workLimited(kSmallWork)).moves;
        for (std::size_t move = 0; move < std::min(kStarts, moves.size()); ++move) {
            starts.push_back(position);
            position.move(moves[move]);
        }
    }
    RoomCache cache;
    SolveOptions options = workLimited(state.range(0));
    options.roomCache = state.range(1) != 0 ? &cache : nullptr;
    while (state.KeepRunning()) {
        for (const Engine& start : starts)
            benchmark::DoNotOptimize(solve(start, options));
    }
    state.counters["calls"] = {double(starts.size()), benchmark::Counter::kIsIterationInvariantRate};
}

void withAndWithoutCache(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"limit", "cache"})->ArgsProduct({{1, 1000}, {0, 1}})->Unit(benchmark::kMillisecond);
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(smallCalls, microban, microban)->Apply(withAndWithoutCache);
BENCHMARK_CAPTURE(smallCalls, colorban, colorbanMaps)->Apply(withAndWithoutCache);
BENCHMARK_CAPTURE(decide, colorban, colorbanMaps)->Apply(once);
BENCHMARK_CAPTURE(decide, microban, microban)->Apply(once);
BENCHMARK_CAPTURE(decide, sasquatch, sasquatch)->Apply(once);
BENCHMARK_CAPTURE(decide, xsokoban, xsokoban)->Apply(once);
BENCHMARK_CAPTURE(decide, suite_tuned, suiteTuned)->Apply(once);
BENCHMARK_CAPTURE(decide, suite_unseen, suiteUnseen)->Apply(once);
BENCHMARK_CAPTURE(decide, spare_boxes, spareBoxes)->Apply(once);
BENCHMARK_CAPTURE(decide, empty_rooms, emptyRooms)->Apply(once);
BENCHMARK_CAPTURE(twoThreads, suite_tuned, suiteTuned)->Apply(once);
BENCHMARK_CAPTURE(twoThreads, suite_unseen, suiteUnseen)->Apply(once);
BENCHMARK_CAPTURE(exactTwoThreads, microban, microban, Metric::Moves)->Apply(once);
BENCHMARK_CAPTURE(exactTwoThreads, colorban, colorbanMaps, Metric::Moves)->Apply(once);
BENCHMARK_CAPTURE(shortest, moves, Metric::Moves)->Apply(once);
BENCHMARK_CAPTURE(shortest, pushes, Metric::Pushes)->Apply(once);
BENCHMARK_CAPTURE(cancel, colorban, colorbanMaps, std::nullopt)->Apply(once);
BENCHMARK_CAPTURE(cancel, sasquatch, sasquatch, std::nullopt)->Apply(once);
BENCHMARK_CAPTURE(cancel, optimal, sasquatch, Metric::Moves)->Apply(once);

} // namespace
} // namespace triptych::colorban
