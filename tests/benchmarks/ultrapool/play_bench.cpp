#include "core/text/file_io.h"
#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/selfplay/shot_ideas.h"
#include "core/ultrapool/table/table.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace triptych::ultrapool {
namespace {

SharedTableLayout sampleLayout(const QString& name) {
    return parseTable(readSource(":/samples/ultrapool/" + name + ".map")->text)->layout;
}

/// Random shots among sixteen balls.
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
        Simulation simulation(layout, opening.balls, randomShot(opening, {}, random), {});
        simulation.finish();
        played += simulation.seconds();
    }
    state.counters["times_real_time"] = {played, benchmark::Counter::kIsRate};
}

/// 200 games as drawn, and 200 with the order turned.
void selfPlay(benchmark::State& state, const char* sample) {
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(
            playTable({.layout = sampleLayout(sample), .threads = static_cast<int>(state.range(0))}));
}

/// Measures by how much self-play overruns a time limit of one second on a square table that is filled with `pattern`.
void timeLimitOverrun(benchmark::State& state, const char* pattern) {
    const int side = static_cast<int>(state.range(0));
    const QByteArrayView symbols(pattern);
    Cells cells({side, side}, kEmpty);
    forEachPoint(cells.bounds(),
                 [&](QPoint cell) { cells[cell] = symbols[(cell.x() + 2 * cell.y()) % symbols.size()]; });
    cells[{0, 0}] = codeOf(Kind::Pocket);
    const auto layout = std::make_shared<TableLayout>(cells);
    for ([[maybe_unused]] auto round : state) {
        QElapsedTimer timer;
        timer.start();
        benchmark::DoNotOptimize(playTable({.layout = layout, .threads = 2, .deadline = QDeadlineTimer(1000)}));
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
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(selfPlay, heavyweights, "heavyweights")
    ->ArgName("threads")
    ->Arg(2)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace triptych::ultrapool
