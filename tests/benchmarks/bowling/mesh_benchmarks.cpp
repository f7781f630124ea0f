#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/exchange.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/view/camera.h"
#include "core/text/file_io.h"
#include "tests/benchmarks/bowling/terrain.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <benchmark/benchmark.h>

namespace triptych::bowling {
namespace {

double processSeconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Both from the disk, in the CPU time of all threads.
void loadAgainstAssimp(benchmark::State& state) {
    const MeshPtr& mesh = terrain(static_cast<int>(state.range()));
    const QTemporaryDir folder;
    const QString trx = folder.filePath("a.trx");
    const QString ply = folder.filePath("a.ply");
    if (!writeBytes(trx, mesh->text().bytes()) || !exportModel(facesOf(*mesh), ply, *modelFormatFor("ply")))
        return state.SkipWithError("The files could not be written.");
    double ours = 0;
    double theirs = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds =
            processSeconds([&] { benchmark::DoNotOptimize(Mesh::parse(readSource(trx, limits::kMeshBytes)->text)); });
        state.SetIterationTime(seconds);
        ours += seconds;
        theirs += processSeconds([&] {
            benchmark::DoNotOptimize(Assimp::Importer().ReadFile(ply.toStdString(), aiProcess_ValidateDataStructure));
        });
    }
    state.counters["of_assimp"] = ours / theirs;
    state.counters["MB"] = static_cast<double>(mesh->text().size()) / 1e6;
}
BENCHMARK(loadAgainstAssimp)->Arg(20'000)->Arg(200'000)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);

void pickIn(benchmark::State& state, const Mesh& mesh) {
    const View view({.distance = 120}, {1280, 720});
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        ++step;
        benchmark::DoNotOptimize(mesh.pick(view.rayAt(QPointF(440 + step * 37 % 400, 260 + step * 17 % 200))));
    }
}

void pick(benchmark::State& state) {
    pickIn(state, *terrain(static_cast<int>(state.range())));
}
BENCHMARK(pick)->Arg(20'000)->Arg(200'000)->Unit(benchmark::kMillisecond);

void pickAmongShuffledFaces(benchmark::State& state) {
    Faces faces = facesOf(*terrain(200'000));
    std::ranges::shuffle(faces, std::mt19937(1));
    pickIn(state, *meshOf(faces));
}
BENCHMARK(pickAmongShuffledFaces)->Iterations(500)->Unit(benchmark::kMillisecond);

/// A stroke 30 units long and 4 wide: making the edits, the text and its inverse, and reading it again.
void commitStroke(benchmark::State& state) {
    const MeshPtr& mesh = terrain(static_cast<int>(state.range()));
    PaintStroke stroke(mesh, {{255, 0, 0}, 2, 1});
    for (int dab = 0; dab <= 60; ++dab)
        stroke.dab(*mesh->pick({{dab * 0.3, dab * 0.4, 50}, -kUp}));
    for ([[maybe_unused]] auto iteration : state) {
        const Edits edits = changeMesh(*mesh, {stroke.changed()});
        benchmark::DoNotOptimize(mesh->text().inverse(edits));
        benchmark::DoNotOptimize(mesh->reparsed(mesh->text().edited(edits), edits));
    }
    state.counters["faces"] = static_cast<double>(stroke.changed().size());
}
BENCHMARK(commitStroke)->Arg(20'000)->Arg(200'000)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

void checkAllFaces(benchmark::State& state) {
    const MeshPtr& mesh = terrain(static_cast<int>(state.range()));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(checkMesh(mesh));
}
BENCHMARK(checkAllFaces)->Arg(20'000)->Arg(200'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
