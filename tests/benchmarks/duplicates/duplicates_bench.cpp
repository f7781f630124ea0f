#include "core/colorban/library/split_and_merge.h"
#include "core/colorban/writer/map_edits.h"
#include "core/colorban/writer/sokoban_board.h"
#include "core/colorban/writer/turned_board.h"
#include "core/text/file_io.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <random>

namespace triptych::colorban {
namespace {

constexpr int kLevelsInFile = 1000;

std::vector<Grid<Cell>> corpusLevels() {
    QStringList paths{TRIPTYCH_CORPUS "/suite.xsb"};
    for (QDirIterator files(TRIPTYCH_CORPUS "/sokoban", QDir::Files); files.hasNext();)
        paths << files.next();
    paths.sort();
    std::vector<Grid<Cell>> levels;
    for (const QString& path : paths) {
        const Result<CollectionSnapshot> snapshot = readCollection(path, {});
        for (int index = 0; snapshot && index < snapshot->collection().size(); ++index)
            levels.push_back(snapshot->level(index).board.cells);
    }
    return levels;
}

/// Turns or mirrors the level. Nine in ten also get up to three more walls, which mostly makes them new levels.
Board variantOf(Grid<Cell> cells, std::mt19937& random) {
    for (int walls = random() % 10 == 0 ? 0 : 3, tries = 0; walls > 0 && tries < 100; ++tries) {
        const QPoint point(int(random() % cells.width()), int(random() % cells.height()));
        if (cells[point] == Cell()) {
            cells[point] = Cell::wall();
            --walls;
        }
    }
    for (auto turns = random() % 4; turns > 0; --turns)
        cells = turnedCells(cells, Transform::TurnClockwise);
    return withReadableRows(random() % 2 == 0 ? cells : turnedCells(cells, Transform::FlipLeftRight)).board;
}

/// Times the whole command, which uses one thread, from its start to its exit.
void duplicatesCommand(benchmark::State& state) {
    const std::vector<Grid<Cell>> corpus = corpusLevels();
    const QTemporaryDir folder;
    std::mt19937 random(1);
    bool isReady = !corpus.empty();
    for (int first = 0; first < state.range() && isReady; first += kLevelsInFile) {
        QByteArray text;
        for (int number = first; number < first + kLevelsInFile; ++number)
            text += mapText({variantOf(corpus[number % corpus.size()], random), {{"title", QString::number(number)}}},
                            true) +
                    '\n';
        isReady = writeBytes(folder.filePath(QString("%1.sok").arg(first)), text).has_value();
    }
    if (!isReady)
        state.SkipWithError("The levels are not on this machine.");
    QProcess command;
    while (state.KeepRunning()) {
        command.start(TRIPTYCH_CLI, {"duplicates", folder.path(), "--json"});
        if (!command.waitForFinished(-1) || command.exitCode() != 0)
            state.SkipWithError("The command failed.");
    }
    state.counters["groups"] =
        double(QJsonDocument::fromJson(command.readAllStandardOutput())["groups"].toArray().size());
}

BENCHMARK(duplicatesCommand)->Arg(40'000)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);

} // namespace

} // namespace triptych::colorban
