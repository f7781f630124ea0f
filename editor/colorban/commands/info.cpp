#include "core/colorban/dress/dress_list.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/commands/standard_commands.h"

#include <QDir>
#include <QJsonArray>

namespace triptych::colorban {
namespace {

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonArray cellsJson(const Grid<Cell>& cells) {
    QJsonArray rows;
    for (int y = 0; y < cells.height(); ++y) {
        QJsonArray row;
        for (const Cell cell : cells.row(y).first(rowLength(cells, y))) {
            QStringList names;
            for (const Breed piece : cell.pieces())
                names << piece.name();
            row.append(names.join(' '));
        }
        rows.append(row);
    }
    return rows;
}

QJsonArray inPlayJson(const Board& board) {
    const Grid<quint8> inPlay = cellsInPlay(board);
    QJsonArray rows;
    for (int y = 0; y < inPlay.height(); ++y) {
        QString row;
        for (const quint8 flag : inPlay.row(y))
            row += flag != 0 ? '1' : '0';
        rows.append(row);
    }
    return rows;
}

/// Returns the path that the game would ask for, which is relative to the root.
QJsonValue pictureJson(const Picture& picture, const CollectionSnapshot& snapshot) {
    if (!picture.path.startsWith("//"))
        return textOrNull(picture.path);
    const QDir base = snapshot.root().isEmpty() ? QFileInfo(snapshot.path()).dir() : QDir(snapshot.root());
    return base.relativeFilePath(pictureFile(picture.path, snapshot.root(), snapshot.path()));
}

QJsonArray dressesJson(const DressList& dressList, const Board& board, const CollectionSnapshot& snapshot) {
    QJsonArray dresses;
    for (const Dress& dress : dressList.dresses) {
        if (dress.isSkipped())
            continue;
        QJsonObject images;
        const QMap<QString, Picture> pictures = dress.picturesOf(board);
        for (auto picture = pictures.begin(); picture != pictures.end(); ++picture)
            images.insert(picture.key(), pictureJson(*picture, snapshot));
        dresses.append(QJsonObject{{"key", dress.key},
                                   {"tile", QJsonArray{dress.tile().width(), dress.tile().height()}},
                                   {"images", images},
                                   {"board_image", pictureJson(dress.background(dress_field::kBoardImage), snapshot)},
                                   {"page_image", pictureJson(dress.background(dress_field::kPageImage), snapshot)}});
    }
    return dresses;
}

QJsonObject mapJson(const CollectionSnapshot& snapshot, int index, const Level& level, const DressList& album) {
    const Map& map = snapshot.collection().map(index);
    const DressList dressList = mapDressList(album, map);
    return {{"key", snapshot.collection().keyOf(index)},
            {"title", textOrNull(map.title)},
            {"author", textOrNull(map.credit("author"))},
            {"game", level.game.key},
            {"cells", cellsJson(level.board.cells)},
            {"in_play", inPlayJson(level.board)},
            {"dress", dressList.shown().key},
            {"dresses", dressesJson(dressList, level.board, snapshot)},
            {"fault", textOrNull(level.fault())}};
}

/// A map's JSON is many times as large as its text, so each is made only when it is printed.
cli::LongList mapsJson(const CollectionSnapshot& snapshot, const std::vector<int>& maps) {
    return {"maps", std::ssize(maps), [snapshot, maps, albums = QHash<QString, DressList>()](qsizetype nth) mutable {
                const Level level = snapshot.level(maps[nth]);
                if (!albums.contains(level.album.key))
                    albums.insert(level.album.key, albumDressList(snapshot.catalogue(), level.album));
                return mapJson(snapshot, maps[nth], level, albums[level.album.key]);
            }};
}

QString mapLine(const CollectionSnapshot& snapshot, int index, const Level& level) {
    const QString title = snapshot.collection().map(index).title.simplified();
    const QString facts =
        Tr::tr("%1, %2 × %3, %n playpath(s)", nullptr, static_cast<int>(snapshot.playpaths(index).size()))
            .arg(level.game.key, QString::number(level.board.cells.width()),
                 QString::number(level.board.cells.height()));
    return QString("%1  %2: %3\n")
        .arg(QString::number(index + 1).rightJustified(5), title.isEmpty() ? snapshot.collection().keyOf(index) : title,
             level.fault().isEmpty() ? facts : level.fault());
}

Result<cli::Answer> runInfo(const cli::Request& request) {
    return openLeniently(request).map([&](const OpenCollection& open) {
        const CollectionSnapshot& snapshot = open.snapshot;
        const QString title = snapshot.collection().credit("title").simplified();
        cli::Answer answer{{{"format", "gamion"}, {"title", textOrNull(title)}}};
        answer.text =
            Tr::tr("%1: %n map(s)", nullptr, snapshot.collection().size()).arg(title.isEmpty() ? request.path : title) +
            '\n';
        // Without its envelope a file's maps are listed under other rules than their author meant.
        const Problems& envelope = snapshot.collection().envelope()->problems;
        if (open.slcLoss() || hasErrors(envelope)) {
            const QString& fault = open.slcLoss() ? open.slcLoss()->message : envelope.back().message;
            answer.json.insert("fault", fault);
            answer.text += fault + '\n';
        }
        if (open.slc)
            answer.note = describeFaults(*open.slc, request.path);
        if (request.has("json")) {
            answer.longLists = {mapsJson(snapshot, open.maps)};
            return answer;
        }
        for (const int index : open.maps)
            answer.text += mapLine(snapshot, index, snapshot.level(index));
        return answer;
    });
}

} // namespace

cli::Command infoCommand() {
    return cli::infoCommand(collectionOptions(), runInfo);
}

} // namespace triptych::colorban
