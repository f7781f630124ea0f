#include "tests/benchmarks/solver/level_sets.h"

#include "core/colorban/albums/catalogue.h"
#include "core/colorban/levels/collection_snapshot.h"
#include "core/text/file_io.h"

#include <QDir>

namespace triptych::colorban {
namespace {

LevelSet levelsOf(const QStringList& paths) {
    LevelSet levels;
    for (const QString& path : paths) {
        const Result<Source> source = readSource(path);
        if (!source)
            return {};
        const CollectionSnapshot snapshot(Collection(source->text), path);
        for (int index = 0; index < snapshot.collection().size(); ++index) {
            const Level level = snapshot.level(index);
            levels.emplace_back(level.board, level.game);
        }
    }
    return levels;
}

QString albumFile(const QString& album, const QString& file) {
    return QDir::cleanPath(QString(TRIPTYCH_CORPUS "/whirly/def/albums/%1/collections/%2").arg(album, file));
}

LevelSet everyOtherOfSuite(std::size_t first) {
    const LevelSet all = levelsOf({TRIPTYCH_CORPUS "/suite.xsb"});
    LevelSet half;
    for (std::size_t i = first; i < all.size(); i += 2)
        half.push_back(all[i]);
    return half;
}

} // namespace

LevelSet colorbanMaps() {
    QStringList paths;
    for (const char* album : {"flocks", "monkeyban", "colorban", "flockmasters", "pullpush"})
        paths << albumFile(album, "default/maps.txt");
    return levelsOf(paths);
}

LevelSet microban() {
    return levelsOf({albumFile("sokoban", "skinner/microban1.txt")});
}

LevelSet sasquatch() {
    return levelsOf({albumFile("sokoban", "skinner/sasquatch1.txt")});
}

LevelSet xsokoban() {
    QStringList paths;
    for (const QFileInfo& file : QDir("/usr/share/games/cavepacker/maps").entryInfoList({"xsokoban*.sok"}))
        paths << file.filePath();
    return levelsOf(paths);
}

LevelSet suiteTuned() {
    return everyOtherOfSuite(0);
}

LevelSet suiteUnseen() {
    return everyOtherOfSuite(1);
}

LevelSet spareBoxes() {
    LevelSet levels;
    for (const Engine& level : xsokoban()) {
        int cell = 0;
        while (!level.isHome(cell, Breed{Race::Box}))
            ++cell;
        Board board = level.board();
        board.cells[level.pointOf(cell)] = board.cells[level.pointOf(cell)].without(Layer::Fixture);
        levels.emplace_back(board, level.game());
    }
    return levels;
}

LevelSet emptyRooms() {
    LevelSet levels;
    for (const int side : {70, 210, 1000}) {
        Board board{Grid<Cell>(QSize(side + 2, side + 2), Cell::wall())};
        forEachPoint(QRect(1, 1, side, side), [&](QPoint point) { board.cells[point] = Cell(); });
        board.cells[{1, 1}] = Cell().with(Breed{Race::Hero});
        board.cells[{2, 2}] = Cell().with(Breed{Race::Box});
        board.cells[{side, side}] = Cell().with(Breed{Race::Target});
        levels.emplace_back(board, builtInGame("sokoban"));
    }
    return levels;
}

std::vector<int> microbanOptima(bool pushes) {
    std::vector<int> optima;
    const QByteArray table = readBytes(TRIPTYCH_CORPUS "/microban1-optimal.tsv").value_or(QByteArray());
    for (const QByteArray& line : table.trimmed().split('\n').mid(1))
        optima.push_back(line.split('\t').value(pushes ? 2 : 1).toInt());
    return optima;
}

} // namespace triptych::colorban
