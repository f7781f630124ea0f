#include "tests/benchmarks/solver/level_sets.h"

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

std::vector<int> microbanOptima(bool pushes) {
    std::vector<int> optima;
    const QByteArray table = readBytes(TRIPTYCH_CORPUS "/microban1-optimal.tsv").value_or(QByteArray());
    for (const QByteArray& line : table.trimmed().split('\n').mid(1))
        optima.push_back(line.split('\t').value(pushes ? 2 : 1).toInt());
    return optima;
}

} // namespace triptych::colorban
