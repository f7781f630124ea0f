#include "core/text/file_io.h"
#include "core/ultrapool/table/table_edits.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>
#include <benchmark/benchmark.h>

namespace triptych::ultrapool {
namespace {

/// Keeps Tiled from asking the network for news, which would also count against it.
constexpr const char* kOfflineTiled = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n";

QString procFile(qint64 process, const QString& name) {
    return QString::fromLatin1(readBytes(QString("/proc/%1/%2").arg(process).arg(name)).value_or(QByteArray()));
}

/// Of one thread; the first is the process's own number.
double cpuMilliseconds(qint64 process, const QString& thread) {
    return procFile(process, "task/" + thread + "/schedstat").section(' ', 0, 0).toDouble() / 1e6;
}

/// Of all threads, those that have ended too, in ticks of 10 ms.
double cpuMilliseconds(qint64 process) {
    const QStringList fields = procFile(process, "stat").section(')', -1).split(' ');
    return (fields.value(12).toDouble() + fields.value(13).toDouble()) * 10;
}

struct StartFile {
    QString name;
    QByteArray bytes;
};

/// Starts the program on the level, with no settings but these. It waits until the program has come to rest, and then
/// watches it for two seconds more.
void measureStartUp(benchmark::State& state, const QString& program, const StartFile& level,
                    const StartFile& settings) {
    for ([[maybe_unused]] auto round : state) {
        const QTemporaryDir home;
        QDir(home.path()).mkpath(settings.name.section('/', 0, -2));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"HOME", "TRIPTYCH_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(variable, home.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        if (writeBytes(home.filePath(level.name), level.bytes) &&
            writeBytes(home.filePath(settings.name), settings.bytes))
            process.start(program, {home.filePath(level.name)});
        if (!process.waitForStarted()) {
            state.SkipWithError("The program did not start.");
            return;
        }
        const qint64 id = process.processId();
        for (double before = -1; std::exchange(before, cpuMilliseconds(id)) != before;)
            QThread::sleep(1);
        const double atRest = cpuMilliseconds(id, QString::number(id));
        QThread::sleep(2);
        state.counters["cpu_ms"] = cpuMilliseconds(id);
        state.counters["window_thread_ms"] = atRest;
        state.counters["idle_ms"] = cpuMilliseconds(id, QString::number(id)) - atRest;
        state.counters["peak_MiB"] =
            QRegularExpression(R"(VmHWM:\s*(\d+))").match(procFile(id, "status")).captured(1).toDouble() / 1024;
        state.counters["gl_driver"] = procFile(id, "maps").contains(QRegularExpression("_dri\\.so|_mesa\\.so")) ? 1 : 0;
        process.kill();
        process.waitForFinished();
    }
}

/// The judge begins to play the table 0.3 s after it is shown, so the start alone is measured with the judge off.
void startTriptych(benchmark::State& state) {
    const QByteArray settings = state.range(0) == 0 ? "[ultrapool]\njudge=false\n" : "";
    measureStartUp(state, QCoreApplication::applicationDirPath() + "/triptych", {"table.map", starterTable().bytes()},
                   {"settings/triptych/triptych.ini", settings});
}

void startTiled(benchmark::State& state) {
    const QByteArray map =
        R"(<map version="1.8" orientation="orthogonal" width="20" height="12" tilewidth="32" tileheight="32">)"
        R"(<layer name="floor" width="20" height="12"><data encoding="csv">)" +
        QByteArray("0,").repeated(239) + "0</data></layer></map>";
    measureStartUp(state, "tiled", {"map.tmx", map}, {"mapeditor.org/tiled.conf", kOfflineTiled});
}

BENCHMARK(startTriptych)
    ->ArgName("judge")
    ->DenseRange(0, 1)
    ->Iterations(1)
    ->Repetitions(3)
    ->ReportAggregatesOnly()
    ->Unit(benchmark::kSecond);
BENCHMARK(startTiled)->Iterations(1)->Repetitions(3)->ReportAggregatesOnly()->Unit(benchmark::kSecond);

} // namespace
} // namespace triptych::ultrapool
