#include "core/colorban/checks/checks.h"
#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/rules/engine.h"
#include "core/colorban/writer/board_edits.h"
#include "tests/benchmarks/gamion/rooms.h"

#include <benchmark/benchmark.h>
#include <random>
#include <sys/resource.h>

namespace triptych::colorban {
namespace {

void load(benchmark::State& state) {
    const QByteArray bytes = collectionText(state.range());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(CollectionSnapshot(Collection(Text(bytes))).level(0));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
    state.counters["file_MB"] = static_cast<double>(bytes.size()) / (1 << 20);
}

/// From the changed grid to the new model and the level to show.
void paintOneCell(benchmark::State& state) {
    CollectionSnapshot snapshot{Collection(Text(collectionText(state.range())))};
    const int index = snapshot.collection().size() / 3;
    Grid<Cell> cells = snapshot.level(index).board.cells;
    while (state.KeepRunning()) {
        cells[{1, 1}] = cells[{1, 1}] == Cell() ? Cell::wall() : Cell();
        snapshot = snapshot.with(snapshot.collection().edited(setCells(snapshot.collection(), index, cells)->edits));
        cells = snapshot.level(index).board.cells;
    }
}

void moveFirstMapToTheEnd(benchmark::State& state) {
    const Collection collection{Text(collectionText(state.range()))};
    std::vector<int> order = allMapsOf(collection);
    std::ranges::rotate(order, order.begin() + 1);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(collection.edited(arrangeMaps(collection, order)));
}

void checkAll(benchmark::State& state) {
    const CollectionSnapshot snapshot{Collection(Text(collectionText(state.range())))};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(check(snapshot));
}

void randomMove(benchmark::State& state, const char* game) {
    std::mt19937 random(1);
    Engine engine(scatteredRoom(random), builtInGame(game));
    std::vector<Direction> walk(256);
    std::ranges::generate(walk, [&] { return kDirections[random() % 4]; });
    const std::vector<int> start(engine.positions().begin(), engine.positions().end());
    while (state.KeepRunningBatch(std::ssize(walk))) {
        engine.setPositions(start);
        for (const Direction direction : walk)
            benchmark::DoNotOptimize(engine.move({engine.heroes().front(), direction}));
    }
}

BENCHMARK(load)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(paintOneCell)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(moveFirstMapToTheEnd)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(checkAll)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(randomMove, sokoban, "sokoban");
BENCHMARK_CAPTURE(randomMove, flocks, "flocks");

} // namespace
} // namespace triptych::colorban
