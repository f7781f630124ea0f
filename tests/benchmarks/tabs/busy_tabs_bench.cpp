#include "core/text/file_io.h"
#include "core/ultrapool/table/table_edits.h"
#include "core/work/scheduler.h"
#include "editor/app/games.h"
#include "editor/shell/window/main_window.h"
#include "tests/benchmarks/ultrapool/large_table.h"
#include "tests/benchmarks/window_timing.h"

namespace triptych {
namespace {

/// The solver does not decide this level of XSokoban in minutes.
const QString kHardLevel = "/usr/share/games/cavepacker/maps/xsokoban0029.sok";
/// This is longer than the pause after which a level is judged, and it lets a search fill some memory.
constexpr int kJudgingMilliseconds = 700;
/// A hand moves the brush to another cell about once in a frame.
constexpr int kFrameMilliseconds = 16;

/// Opens a large table and changes it, which starts its self-play.
Editor* openTable(Tabs& tabs) {
    Editor* editor =
        tabs.openUntitled("ultrapool", "large.map", Text(ultrapool::writeTable(ultrapool::largeTable(), 8)));
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        sendMouse(*editor->findChild<GridCanvas*>(), type, {200, 200});
    letRun(kJudgingMilliseconds);
    return editor;
}

/// Opens a hard level, which starts the live solver, and orders Solve All too, which goes on when the tab is hidden.
Editor* openHardLevel(Tabs& tabs) {
    const Result<QByteArray> level = readBytes(kHardLevel);
    if (!level)
        qFatal("%s", qUtf8Printable(level.error()));
    Editor* editor = tabs.openUntitled("gamion", "hard.sok", Text(*level));
    editor->findChild<QAction*>("solver.all")->trigger();
    letRun(kJudgingMilliseconds);
    return editor;
}

/// Times a move of the brush up to the painted frame, with ten tabs being judged: five tables and five hard levels.
void brushWithTenTabs(benchmark::State& state) {
    const bool tableInFront = state.range(0) != 0;
    MainWindow window(allGames());
    window.resize(1280, 720);
    window.start({});
    Editor* front = nullptr;
    for (int tab = 1; tab <= 10; ++tab)
        front = (tab % 2 == 0) == tableInFront ? openTable(window.tabs()) : openHardLevel(window.tabs());
    GridCanvas& canvas = *front->findChild<GridCanvas*>();

    // The stroke goes to and fro, row after row, over cells that it has not yet painted.
    const QSize area = tableInFront ? QSize(100, 100) : QSize(15, 11);
    int step = 0;
    double busyCores = 0;
    std::vector<double> times;
    sendMouse(canvas, QEvent::MouseButtonPress, {1, 1});
    for ([[maybe_unused]] auto round : state) {
        const int row = ++step / area.width();
        const int column = row % 2 == 0 ? step % area.width() : area.width() - 1 - step % area.width();
        letRun(kFrameMilliseconds);
        busyCores += Scheduler::instance().runningTasks();
        times.push_back(millisecondsOf([&] { sendMouse(canvas, QEvent::MouseMove, {column + 1, row + 1}); }));
    }
    sendMouse(canvas, QEvent::MouseButtonRelease, {1, 1});
    state.counters["busy_cores"] = busyCores / step;
    reportSpread(state, times);
}

BENCHMARK(brushWithTenTabs)->ArgName("table")->Arg(0)->Arg(1)->Iterations(160)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych
