#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/play/throw_search.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace triptych::bowling {
namespace {

/// What New Scene writes: ten pins on a lane.
LoadedScene tenPins() {
    const QTemporaryDir folder;
    MeshCache cache;
    return *writeInto(folder.path(), newSceneFiles(folder.path(), "a.scene")).and_then([&] {
        return LoadedScene::read(folder.filePath("a.scene"), {}, cache);
    });
}

/// Only throws that hit the rack, and only the time in which something moves.
void throwsAtTenPins(benchmark::State& state) {
    Match start(*PlayableScene::of(tenPins(), {}));
    start.settle();
    double simulated = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (int index = 0; index < 20; ++index) {
            Match match(start.playable(), start.states());
            match.throwBall(velocityOf(index % 5 - 2, 10 + 1.5 * index));
            simulated += match.run(20);
        }
    }
    state.counters["times_real_time"] = {simulated, benchmark::Counter::kIsRate};
}
BENCHMARK(throwsAtTenPins)->Unit(benchmark::kMillisecond);

/// The argument is the number of threads.
void searchTenPins(benchmark::State& state) {
    const PlayableScene playable = *PlayableScene::of(tenPins(), {});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(searchThrows(playable, {.threads = static_cast<int>(state.range())}));
}
BENCHMARK(searchTenPins)
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
