#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/table/table_edits.h"
#include "core/work/machine.h"
#include "editor/shell/window/main_window.h"
#include "tests/benchmarks/ultrapool/large_table.h"
#include "tests/benchmarks/window_timing.h"

#include <benchmark/benchmark.h>

namespace triptych::ultrapool {

Game game();

namespace {

/// From a move of the brush to the painted frame, canvas and play-test both.
void brushEvent(benchmark::State& state) {
    MainWindow window({game()});
    window.resize(1280, 720);
    window.start({});
    const Cells cells = largeTable();
    auto& canvas = *window.tabs()
                        .openUntitled(tableFormat().id, "large.map", Text(writeTable(cells, 8)))
                        ->findChild<GridCanvas*>();
    letRun(200);
    canvas.zoom(static_cast<double>(state.range(0)));
    window.findChild<QAction*>("grid.mirrorLeftRight")->setChecked(state.range(1) != 0);
    window.findChild<QAction*>("grid.mirrorTopBottom")->setChecked(state.range(1) != 0);
    Job analysis(Priority::Search);
    if (state.range(2) != 0) {
        analysis.start(
            [layout = std::make_shared<TableLayout>(cells)](const std::stop_token& stop) {
                return playTable({.layout = layout, .threads = coreCount()}, {}, stop);
            },
            [](const Tally&) {});
    }

    // Row after row of cells that are not yet painted, in the part that is in sight.
    const QRect sight = canvas.view().cellsIn(canvas.rect()).adjusted(1, 1, -1, -1) & cells.bounds();
    const int width = sight.width() / 2;
    int step = 0;
    std::vector<double> times;
    sendMouse(canvas, QEvent::MouseButtonPress, sight.topLeft());
    for ([[maybe_unused]] auto round : state) {
        const int row = ++step / width;
        const QPoint cell = sight.topLeft() + QPoint(row % 2 == 0 ? step % width : width - 1 - step % width, row);
        times.push_back(millisecondsOf([&] { sendMouse(canvas, QEvent::MouseMove, cell); }));
    }
    state.counters["commit_ms"] =
        millisecondsOf([&] { sendMouse(canvas, QEvent::MouseButtonRelease, sight.topLeft()); });
    reportSpread(state, times);
}

BENCHMARK(brushEvent)
    ->ArgNames({"zoom", "mirrored", "analysis"})
    ->Args({1, 0, 0})
    ->Args({1, 1, 0})
    ->Args({8, 0, 0})
    ->Args({8, 1, 0})
    ->Args({1, 0, 1})
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::ultrapool
