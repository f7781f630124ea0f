#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/solver/solver.h"
#include "core/text/file_io.h"

#include <QDir>
#include <benchmark/benchmark.h>

namespace triptych::colorban {
namespace {

/// Returns every `step`th level of Debian's cavepacker-data that has a stored solution. With a step that is a multiple
/// of 20, there is none among them that the tuning saw.
QStringList sampleOfLevels(int step) {
    const QFileInfoList solutions =
        QDir("/usr/share/games/cavepacker/maps").entryInfoList({"*.sol"}, QDir::Files, QDir::Name);
    QStringList paths;
    for (qsizetype index = 10; index < solutions.size(); index += step)
        paths << solutions[index].dir().filePath(solutions[index].completeBaseName());
    return paths;
}

// Each level has 5 s to be solved, and then 10 s to be shortened, on one thread.
void fromOurFirstSolution(benchmark::State& state, Metric metric) {
    const auto lengthOf = [metric](const Counts& counts) {
        return metric == Metric::Moves ? counts.moves : counts.interactions;
    };
    benchmark::UserCounters& sums = state.counters;
    while (state.KeepRunning()) {
        for (const QString& path : sampleOfLevels(int(state.range(0)))) {
            const Level level = CollectionSnapshot(Collection(readSource(path + ".sok").value().text), path).level(0);
            const Replay stored = replay(level.board, level.game, readBytes(path + ".sol").value(), true);
            const Engine position(level.board, level.game);
            const Solution first = solve(position, {.timeLimit = std::chrono::seconds(5), .threads = 1});
            sums["levels"] += 1;
            if (first.verdict != Verdict::Solved || !stored.play.isWon())
                continue;
            const Solution last = shorten(position, {.threads = 1, .optimal = metric, .previous = first.moves});
            sums["solved"] += 1;
            sums["stored"] += lengthOf(stored.play.counts());
            sums["first"] += lengthOf(first.counts);
            sums["shortened"] += lengthOf(last.counts);
            sums["no_longer"] += lengthOf(last.counts) <= lengthOf(stored.play.counts()) ? 1 : 0;
            sums["worst"] =
                std::max<double>(sums["worst"], double(lengthOf(last.counts)) / lengthOf(stored.play.counts()));
        }
    }
    if (sums["stored"] == 0)
        return state.SkipWithError("cavepacker-data is not installed");
    sums["first"] = sums["first"] / sums["stored"];
    sums["shortened"] = sums["shortened"] / sums["stored"];
}

BENCHMARK_CAPTURE(fromOurFirstSolution, moves, Metric::Moves)->Arg(40)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(fromOurFirstSolution, pushes, Metric::Pushes)->Arg(120)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace triptych::colorban
