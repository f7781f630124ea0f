#include "core/project/project.h"
#include "core/text/file_io.h"
#include "editor/app/games.h"
#include "editor/shell/window/main_window.h"
#include "editor/shell/window/project_dock.h"
#include "tests/benchmarks/window_timing.h"

#include <QDir>
#include <QLineEdit>
#include <QTemporaryDir>
#include <ctime>
#include <random>

namespace triptych {
namespace {

constexpr int kFiles = 1000;
constexpr int kLevelsInAFile = 40;

/// A room of 12 by 9 cells with some walls, three boxes and their goals, all at random.
QByteArray randomLevel(std::mt19937& random) {
    constexpr int kWidth = 10;
    QByteArray floor = QByteArray("@$$$...#########").leftJustified(qsizetype{kWidth} * 7, ' ');
    std::shuffle(floor.begin(), floor.end(), random);
    const QByteArray wall = QByteArray(kWidth + 2, '#') + '\n';
    QByteArray rows = wall;
    for (qsizetype start = 0; start < floor.size(); start += kWidth)
        rows += '#' + floor.mid(start, kWidth) + "#\n";
    return rows + wall;
}

/// Returns a folder of twenty folders, with 1,000 collections and 40,000 different levels.
QString largeFolder() {
    static const QTemporaryDir folder;
    std::mt19937 random(1);
    for (int file = QDir(folder.path()).isEmpty() ? 0 : kFiles; file < kFiles; ++file) {
        QByteArray text;
        for (int level = 0; level < kLevelsInAFile; ++level)
            text += "; Room " + QByteArray::number(file * kLevelsInAFile + level) + '\n' + randomLevel(random) + '\n';
        const QString shelf = folder.filePath("shelf" + QString::number(file % 20));
        if (!QDir().mkpath(shelf) || !writeBytes(shelf + "/set" + QString::number(file) + ".sok", text))
            qFatal("The levels cannot be written.");
    }
    return folder.path();
}

void waitUntil(const std::function<bool()>& condition) {
    while (!condition())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

/// Times Open Folder up to the painted tree, and then a search by title, and the rest of the checks.
void openLargeFolder(benchmark::State& state) {
    const QString folder = largeFolder();
    MainWindow window(allGames());
    window.resize(1366, 768);
    window.start({});
    std::vector<double> times;
    const auto* dock = window.findChild<ProjectDock*>();
    for ([[maybe_unused]] auto round : state) {
        window.tabs().openFolder({});
        letRun(200);
        const std::clock_t begun = std::clock();
        times.push_back(millisecondsOf([&] {
            window.tabs().openFolder(folder);
            waitUntil([&] { return dock->project()->isListed(); });
        }));
        state.counters["cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC;
        state.SetIterationTime(times.back() / 1000);
    }
    reportSpread(state, times);
    const Project& project = *dock->project();
    state.counters["levels"] = project.countsIn(folder).levels;
    state.counters["find_ms"] = millisecondsOf([&] {
        window.findChild<QLineEdit*>("project.search")->setText("room 123");
        QApplication::processEvents();
    });
    state.counters["checks_ms"] = millisecondsOf([&] {
        while (project.countsIn(folder).unchecked > 0)
            letRun(50);
    });
    constexpr int kJudgingMilliseconds = 5000;
    const int before = project.countsIn(folder).unjudged;
    letRun(kJudgingMilliseconds);
    state.counters["verdicts_a_second"] = (before - project.countsIn(folder).unjudged) * 1000.0 / kJudgingMilliseconds;
}

BENCHMARK(openLargeFolder)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych
