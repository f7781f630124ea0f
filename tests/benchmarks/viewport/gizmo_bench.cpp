#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/modelling/primitives.h"
#include "core/bowling/scene/scene_edits.h"
#include "editor/bowling/game.h"
#include "editor/bowling/playtest/throws_panel.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/viewport.h"
#include "editor/shell/window/main_window.h"
#include "tests/benchmarks/viewport/driving.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace triptych::bowling {
namespace {

/// What New Scene writes; or, for more than ten pins, a square of them on a floor.
Result<> writeSceneOf(int pins, const QString& folder) {
    NamedFiles files = newSceneFiles(folder, "a.scene");
    if (pins > 10) {
        Scene scene = SceneFile::parse(Text(files[0].bytes)).scene;
        scene.bodies.resize(pins + 1, scene.bodies.back());
        const int side = static_cast<int>(std::sqrt(pins));
        for (int pin = 0; pin < pins; ++pin) {
            const int row = pin / side;
            scene.bodies[pin + 1].location = {1.5 * (pin % side - side / 2.0), 1.5 * row, 0.6};
        }
        files[0].bytes = writeScene(scene);
        files[1].bytes = writeMesh(Primitive{.width = 2.0 * side, .length = 4.0 * side}.faces());
    }
    return writeInto(folder, files);
}

/// From a move of the gizmo to the drawn frames of the viewport and the play-test, in a window of 1280 × 720. The hand
/// rests between moves, so that with the search on, each move comes while all cores are searching.
void gizmoMove(benchmark::State& state) {
    constexpr int kRestMilliseconds = 500;
    const QTemporaryDir folder;
    if (!writeSceneOf(static_cast<int>(state.range(0)), folder.path()))
        return state.SkipWithError("The scene could not be written.");
    MainWindow window({game()});
    window.tabs().preferences().setValue("bowling-view/search", state.range(1) != 0);
    window.resize(1280, 720);
    window.start({});
    Editor& editor = *window.tabs().openFile(folder.filePath("a.scene"));
    auto& document = static_cast<SceneDocument&>(editor.document());
    Viewport& viewport = *editor.findChild<Viewport*>();
    const GlPane& play = *editor.findChild<GlPane*>("playView");
    runUntil([&] { return document.problemsAreCurrent() && play.framesDrawn() > 0; });
    document.selectItems({1});
    const Vec3 grip =
        Gizmo{Gizmo::Mode::Move, document.selectionBounds().centre()}.gripOf(viewport.view(), Gizmo::Handle::Y);
    const double stride = 20 * viewport.view().pixelAt(grip);
    sendMouse(viewport, QEvent::MouseButtonPress, grip);

    std::vector<double> times;
    int searching = 0;
    for ([[maybe_unused]] auto round : state) {
        const QDeadlineTimer rested(kRestMilliseconds);
        runUntil([&] { return rested.hasExpired(); });
        const Findings& findings = editor.findChild<ThrowsPanel*>()->findings();
        searching += findings.throwsTried > 0 && !findings.complete ? 1 : 0;
        const std::pair before(viewport.framesDrawn(), play.framesDrawn());
        QElapsedTimer timer;
        timer.start();
        sendMouse(viewport, QEvent::MouseMove, grip - Vec3(0, stride * static_cast<double>(1 + times.size() % 2), 0));
        runUntil([&] { return viewport.framesDrawn() > before.first && play.framesDrawn() > before.second; });
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(times.back() / 1000);
    }
    reportTimes(state, times);
    state.counters["moves_in_search"] = searching;
}

BENCHMARK(gizmoMove)
    ->ArgNames({"pins", "search"})
    ->Args({10, 0})
    ->Args({10, 1})
    ->Args({10'000, 0})
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
