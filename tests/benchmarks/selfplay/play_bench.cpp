#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/selfplay/self_play.h"
#include "tests/benchmarks/selfplay/duel.h"
#include "tests/benchmarks/selfplay/random_tables.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>
#include <numbers>

namespace triptych::ultrapool {
namespace {

/// Measures random shots among sixteen balls.
void simulateSixteenBalls(benchmark::State& state) {
    Cells cells = sampleLayout("crossfire")->cells();
    for (const int y : {2, 4, 7, 9}) {
        cells[{7, y}] = ballCode(1);
        cells[{14, y}] = ballCode(2);
    }
    const auto layout = std::make_shared<TableLayout>(cells);
    const GamePosition opening = GamePosition::opening(*layout);
    QRandomGenerator random(1);
    double played = 0;
    for ([[maybe_unused]] auto round : state) {
        const double angle = random.bounded(2 * std::numbers::pi);
        const QPointF velocity = QPointF(std::cos(angle), std::sin(angle)) * (6 + random.bounded(24.0));
        Simulation simulation(layout, opening.balls, {random.bounded(16), velocity}, {});
        simulation.finish();
        played += simulation.seconds();
    }
    state.counters["times_real_time"] = {played, benchmark::Counter::kIsRate};
}

/// Measures 400 games of a sample on two threads, at the strength that the argument gives.
void selfPlay(benchmark::State& state, const char* sample) {
    const Strength strength = kStrengths[state.range(0)];
    state.SetLabel(keyOf(strength).toStdString());
    for ([[maybe_unused]] auto round : state) {
        const Tally tally = playTable({.layout = sampleLayout(sample), .strength = strength, .threads = 2}, {});
        state.counters["turns"] = tally.meanTurns();
        state.counters["own_loss_share"] = static_cast<double>(tally.ownLosses) / static_cast<double>(tally.losses);
    }
}

/// Measures the share of all games that a strength wins against the yardstick, over the samples and 47 random tables
/// that no tuning has seen. A draw, or a game that does not end, counts against it.
void againstYardstick(benchmark::State& state, YardstickPlayer yardstick) {
    std::vector tables{sampleLayout("crossfire"), sampleLayout("event-horizon"), sampleLayout("heavyweights")};
    for (quint32 seed = kFirstUnseenSeed; tables.size() < 50; ++seed)
        tables.push_back(randomTable(seed, 2));
    const Strength strength = kStrengths[state.range(0)];
    state.SetLabel(keyOf(strength).toStdString());
    for ([[maybe_unused]] auto round : state) {
        const Rate rate = duel(tables, 10, traitsOf(strength), yardstick).winRate(1);
        state.counters["wins"] = rate.value;
        state.counters["wins_at_least"] = rate.low;
    }
}

/// Measures by how much self-play overruns a time limit of one second on a square table that is filled with `pattern`.
void timeLimitOverrun(benchmark::State& state, const char* pattern) {
    const int side = static_cast<int>(state.range(0));
    const QByteArrayView symbols(pattern);
    Cells cells({side, side}, kEmpty);
    forEachPoint(cells.bounds(), [&](QPoint cell) {
        cells[cell] = static_cast<uchar>(symbols[(cell.x() + 2 * cell.y()) % symbols.size()]);
    });
    cells[{0, 0}] = codeOf(Kind::Pocket);
    const auto layout = std::make_shared<TableLayout>(cells);
    for ([[maybe_unused]] auto round : state) {
        QElapsedTimer timer;
        timer.start();
        benchmark::DoNotOptimize(playTable({.layout = layout, .threads = 2, .deadline = QDeadlineTimer(1000)}, {}));
        state.counters["overrun_ms"] = static_cast<double>(timer.elapsed() - 1000);
    }
}

BENCHMARK_CAPTURE(timeLimitOverrun, balls, "12")->Arg(128)->Arg(1024)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(timeLimitOverrun, balls_and_objects, "1G2+1B2")
    ->Arg(128)
    ->Arg(1024)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(simulateSixteenBalls)->Threads(1)->Threads(2)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(selfPlay, crossfire, "crossfire")
    ->DenseRange(0, 2)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(selfPlay, event_horizon, "event-horizon")
    ->DenseRange(0, 2)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(selfPlay, heavyweights, "heavyweights")
    ->DenseRange(0, 2)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);
// The release judged tables with the first of these, and its play-test offered the second.
BENCHMARK_CAPTURE(againstYardstick, judge, YardstickPlayer())
    ->DenseRange(0, 2)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(againstYardstick, opponent, YardstickPlayer{0.85, 24})
    ->Arg(2)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace triptych::ultrapool
