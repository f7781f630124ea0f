#include "core/text/file_io.h"
#include "editor/colorban/game.h"
#include "editor/shell/window/main_window.h"
#include "tests/benchmarks/gamion/rooms.h"
#include "tests/benchmarks/window_timing.h"

#include <QTemporaryDir>

namespace triptych::colorban {
namespace {

/// The window, with the live solver on, and a file of 10,000 maps that is not yet open.
class LargeCollection {
public:
    LargeCollection() : m_window({game()}) {
        if (!writeBytes(m_folder.filePath("maps.txt"), collectionText(10'000)))
            qFatal("The collection could not be written.");
        m_window.resize(1280, 720);
        m_window.start({});
        letRun(200);
    }

    /// Returns when the first frame has been painted.
    GridCanvas& open() {
        m_window.tabs().openFile(m_folder.filePath("maps.txt"));
        QApplication::processEvents();
        m_window.repaint();
        return *m_window.findChild<GridCanvas*>();
    }

    QAction& action(const char* id) { return *m_window.findChild<QAction*>(id); }

private:
    QTemporaryDir m_folder;
    MainWindow m_window;
};

void openTenThousandMaps(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        LargeCollection collection;
        state.SetIterationTime(millisecondsOf([&] { collection.open(); }) / 1000);
    }
}

/// From the key to the painted frame. In the pauses the solver starts, and thumbnails arrive.
void switchMaps(benchmark::State& state) {
    LargeCollection collection;
    collection.open();
    QAction& next = collection.action("maps.next");
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        letRun(60);
        times.push_back(millisecondsOf([&] {
            next.trigger();
            QApplication::processEvents();
        }));
    }
    reportSpread(state, times);
}

/// Strokes across a row, one to a map. Each ends with a commit, which starts the check of the whole file.
void brushInCollection(benchmark::State& state) {
    LargeCollection collection;
    GridCanvas& canvas = collection.open();
    std::vector<double> moves;
    std::vector<double> commits;
    for ([[maybe_unused]] auto round : state) {
        collection.action("maps.next").trigger();
        letRun(60);
        sendMouse(canvas, QEvent::MouseButtonPress, {1, 5});
        for (int x = 2; x <= 12; ++x)
            moves.push_back(millisecondsOf([&] { sendMouse(canvas, QEvent::MouseMove, {x, 5}); }));
        commits.push_back(millisecondsOf([&] { sendMouse(canvas, QEvent::MouseButtonRelease, {12, 5}); }));
    }
    std::ranges::sort(commits);
    state.counters["commit_ms"] = commits[commits.size() / 2];
    reportSpread(state, moves);
}

BENCHMARK(openTenThousandMaps)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(switchMaps)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(brushInCollection)->Iterations(30)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::colorban
