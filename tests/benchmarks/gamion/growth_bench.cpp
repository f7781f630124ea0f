#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/solver/store/store_solution.h"
#include "core/text/file_io.h"
#include "tests/benchmarks/gamion/rooms.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace triptych::colorban {
namespace {

using ListChange = Result<Rearrangement> (*)(const CollectionSnapshot&, const std::vector<int>&);

/// Changes every other map, which is the worst selection, and parses the result as the window would.
void changeMaps(benchmark::State& state, ListChange change) {
    const CollectionSnapshot snapshot{Collection(Text(collectionText(state.range())))};
    std::vector<int> indexes;
    for (int index = 0; index < snapshot.collection().size(); index += 2)
        indexes.push_back(index);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(snapshot.collection().edited(change(snapshot, indexes).value().edits));
}

Result<Rearrangement> moveToTheEnd(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    return moveMaps(snapshot, indexes, snapshot.collection().size());
}

Result<Rearrangement> copyAndPaste(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    return pasteMaps(snapshot, 0, copiedMapsText(snapshot, indexes).value());
}

/// Each of these maps has the same key, and must be given another key, its game and its collection's author.
void pasteFromAnotherGame(benchmark::State& state) {
    const CollectionSnapshot snapshot{Collection(starterCollection())};
    const QString text = "/{\n\"credits\": {\"author\": \"Us\"}, \"collection\": {\"akey\": \"pullpush\"}\n/}\n" +
                         QString(":::map=room\n#####\n#aA1#\n#####\n:::board_end\n\n").repeated(state.range());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(snapshot.collection().edited(pasteMaps(snapshot, 0, text).value().edits));
}

/// Levels that are won in one move, so that the time goes into storing and not into solving.
QByteArray easyLevels(qint64 count) {
    return QByteArray("#####\n#@$.#\n#####\nTitle: Porch\n\n").repeated(count);
}

/// What the button "Store the Solutions" does after Solve All.
void storeAllSolutions(benchmark::State& state) {
    const CollectionSnapshot snapshot{Collection(Text(easyLevels(state.range())))};
    Solution solution;
    solution.moves = {{0, Direction::Right}};
    while (state.KeepRunning()) {
        Edits edits;
        for (int index = 0; index < snapshot.collection().size(); ++index)
            append(edits, storeSolution(snapshot, index, solution));
        benchmark::DoNotOptimize(snapshot.collection().edited(edits));
    }
}

/// Runs triptych-cli on a file with that text, and reports the process's CPU time as the benchmark's, and its peak
/// memory.
void runCommand(benchmark::State& state, const QByteArray& text, const QByteArrayList& arguments) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("maps.txt");
    const QString program = QFileInfo(QFileInfo("/proc/self/exe").symLinkTarget()).path() + "/triptych-cli";
    while (state.KeepRunning()) {
        // QProcess does not report what its child has used.
        QByteArrayList words = QByteArrayList{program.toUtf8()} + arguments + QByteArrayList{path.toUtf8()};
        std::vector<char*> argv;
        for (QByteArray& word : words)
            argv.push_back(word.data());
        argv.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        pid_t child = 0;
        int status = -1;
        rusage usage{};
        if (writeBytes(path, text) && posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0)
            wait4(child, &status, 0, &usage);
        posix_spawn_file_actions_destroy(&actions);
        if (status != 0) {
            state.SkipWithError("The command failed.");
            return;
        }
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        state.SetIterationTime(seconds(usage.ru_utime) + seconds(usage.ru_stime));
        state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
        state.counters["file_MB"] = static_cast<double>(text.size()) / (1 << 20);
    }
}

void solveAndWrite(benchmark::State& state) {
    runCommand(state, easyLevels(state.range()), {"solve", "--write", "--threads", "1"});
}

void infoAsJson(benchmark::State& state, QByteArray (*text)(qint64 maps)) {
    runCommand(state, text(state.range()), {"info", "--json"});
}

void atBothSizes(benchmark::internal::Benchmark* run) {
    run->Arg(2000)->Arg(20'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(changeMaps, move, moveToTheEnd)->Apply(atBothSizes);
BENCHMARK_CAPTURE(changeMaps, duplicate, duplicateMaps)->Apply(atBothSizes);
BENCHMARK_CAPTURE(changeMaps, remove, deleteMaps)->Apply(atBothSizes);
BENCHMARK_CAPTURE(changeMaps, paste, copyAndPaste)->Apply(atBothSizes);
BENCHMARK(pasteFromAnotherGame)->Apply(atBothSizes);
BENCHMARK(storeAllSolutions)->Apply(atBothSizes);
BENCHMARK(solveAndWrite)->Apply(atBothSizes)->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(infoAsJson, rooms, collectionText)
    ->Arg(12'500)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(1);
BENCHMARK_CAPTURE(infoAsJson, smallest, easyLevels)
    ->Arg(165'000)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(1);

} // namespace

} // namespace triptych::colorban
