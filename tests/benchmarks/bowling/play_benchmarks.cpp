#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/modelling/primitives.h"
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

/// A search with a limit of one second among 10,000 pins that touch. The argument is their radius in hundredths.
void timeLimitAmongMostPins(benchmark::State& state) {
    LoadedScene loaded = tenPins();
    const double radius = static_cast<double>(state.range()) / 100;
    loaded.meshes[loaded.scene.collisionMesh].mesh = meshOf(Primitive{Primitive::Shape::Lane, 300, 300, 1, 1}.faces());
    loaded.scene.bodies.resize(1);
    for (int row = 0; row < 100; ++row) {
        for (int column = -50; column < 50; ++column)
            loaded.scene.bodies.push_back({{2 * radius * column, 2 * radius * row, radius}, radius});
    }
    const PlayableScene playable = *PlayableScene::of(loaded, {});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(searchThrows(playable, {.threads = 2, .deadline = QDeadlineTimer(1000)}));
}
BENCHMARK(timeLimitAmongMostPins)->Arg(50)->Arg(1)->UseRealTime()->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
