#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/modelling/scene_operations.h"
#include "core/bowling/play/throw_search.h"
#include "core/bowling/view/frame.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <thread>

namespace triptych::bowling {
namespace {

/// What New Scene writes: ten pins on a lane.
Stage tenPins() {
    const QTemporaryDir folder;
    MeshCache cache;
    return *writeInto(folder.path(), newSceneFiles(folder.path(), "a.scene")).and_then([&] {
        return Stage::read(folder.filePath("a.scene"), {}, cache);
    });
}

/// Only throws that hit the rack, and only the time in which something moves.
void throwsAtTenPins(benchmark::State& state) {
    Match start(*Field::of(tenPins(), {}));
    start.settle();
    double simulated = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (int index = 0; index < 20; ++index) {
            Match match(start.field(), start.standing());
            match.throwBall(velocityOf(index % 5 - 2, 10 + 1.5 * index));
            simulated += match.run(20);
        }
    }
    state.counters["times_real_time"] = {simulated, benchmark::Counter::kIsRate};
}
BENCHMARK(throwsAtTenPins)->Unit(benchmark::kMillisecond);

/// The argument is the number of threads.
void searchTenPins(benchmark::State& state) {
    const Field field = *Field::of(tenPins(), {});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(searchThrows(field, {.threads = static_cast<int>(state.range())}));
}
BENCHMARK(searchTenPins)
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

/// What one move of a gizmo does before the drawing, with the argument's number of threads searching meanwhile.
void dragAPin(benchmark::State& state) {
    Stage stage = tenPins();
    const Scene scene = stage.scene;
    const std::jthread search(
        [field = *Field::of(stage, {}), threads = static_cast<int>(state.range())](const std::stop_token& stop) {
            while (threads > 0 && !stop.stop_requested())
                searchThrows(field, {.threads = threads}, stop);
        });
    for ([[maybe_unused]] auto iteration : state) {
        stage.scene = transformed(scene, {1}, {.shift = {0, -1, 0}});
        benchmark::DoNotOptimize(Match(*Field::of(stage, {})));
        benchmark::DoNotOptimize(modelsOf(stage));
    }
}
BENCHMARK(dragAPin)->Arg(0)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
