#include "core/bowling/checks/checks.h"
#include "core/bowling/exporting/write_model.h"
#include "core/bowling/importing/import_model.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/paint_stroke.h"
#include "core/bowling/view/camera_view.h"
#include "core/text/file_io.h"
#include "tests/benchmarks/bowling/terrain.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <random>

namespace triptych::bowling {
namespace {

struct Cost {
    double processor = 0; ///< of all threads
    double clock = 0;

    void add(const std::function<void()>& work) {
        // A real load gets fresh pages, which a small mesh would else be spared.
        malloc_trim(0);
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        work();
        processor += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        clock += static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
};

/// Both from the disk. Ours uses all cores, so it is compared both by the clock and in CPU time.
void loadAgainstAssimp(benchmark::State& state) {
    const MeshPtr& mesh = terrain(static_cast<int>(state.range()));
    const QTemporaryDir folder;
    const QString trx = folder.filePath("a.trx");
    const QString ply = folder.filePath("a.ply");
    if (!writeBytes(trx, mesh->text().bytes()) || !writeBytes(ply, *writeModel(facesOf(*mesh), *modelFormatFor("ply"))))
        return state.SkipWithError("The files could not be written.");
    Cost ours;
    Cost theirs;
    for ([[maybe_unused]] auto iteration : state) {
        const double before = ours.clock;
        ours.add([&] { benchmark::DoNotOptimize(Mesh::parse(readSource(trx, limits::kMeshBytes)->text)); });
        state.SetIterationTime(ours.clock - before);
        theirs.add([&] {
            benchmark::DoNotOptimize(Assimp::Importer().ReadFile(ply.toStdString(), aiProcess_ValidateDataStructure));
        });
    }
    state.counters["of_assimp"] = ours.clock / theirs.clock;
    state.counters["of_assimp_cpu"] = ours.processor / theirs.processor;
    state.counters["MB"] = static_cast<double>(mesh->text().size()) / 1e6;
}
BENCHMARK(loadAgainstAssimp)->Arg(20'000)->Arg(200'000)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);

void pickIn(benchmark::State& state, const Mesh& mesh) {
    const CameraView view({.distance = 120}, {1280, 720});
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

/// All of a mesh of 600,000 faces would make 2,400,000.
void refuseSubdivision(benchmark::State& state) {
    const MeshPtr& mesh = terrain(600'000);
    const Indices all = indexRange(0, mesh->faceCount());
    for ([[maybe_unused]] auto iteration : state) {
        if (subdivide(*mesh, all))
            state.SkipWithError("The subdivision was not refused.");
    }
}
BENCHMARK(refuseSubdivision)->Iterations(3)->Unit(benchmark::kMillisecond);

/// The argument is the format's place in modelFormats().
void importTerrain(benchmark::State& state) {
    const ModelFormat& format = modelFormats()[state.range()];
    const QTemporaryDir folder;
    const QString path = folder.filePath("a." + format.ending);
    if (!writeBytes(path, *writeModel(facesOf(*terrain(200'000)), format)))
        return state.SkipWithError("The file could not be written.");
    state.SetLabel(format.ending.toStdString());
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(importModel(path));
}
BENCHMARK(importTerrain)->DenseRange(0, 5)->Iterations(1)->Unit(benchmark::kMillisecond);

void checkAllFaces(benchmark::State& state) {
    const MeshPtr& mesh = terrain(static_cast<int>(state.range()));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(checkMesh(mesh));
}
BENCHMARK(checkAllFaces)->Arg(20'000)->Arg(200'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
