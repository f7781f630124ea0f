#include "core/colorban/convert/exporters.h"
#include "core/colorban/jwon/member_edits.h"
#include "core/colorban/sokoban/line_kinds.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/colorban/writer/map_rewriter.h"

#include <QSet>

namespace triptych::colorban {
namespace {

/// Whether a plain map uses forms that only Sokoban programs read.
bool needsRewriting(const Map& map) {
    const auto isOdd = [&](Line row) {
        const QByteArrayView text = row.span.in(map.bytes).trimmed();
        return rowKindOf(text) != RowKind::Row || text.startsWith('_') || text.endsWith('_') ||
               withoutOuterFloor(text).size() < 2;
    };
    return map.isPlain() &&
           (std::ranges::any_of(map.rows, isOdd) ||
            std::ranges::any_of(map.playpaths, [](const Playpath& path) { return strictMoves(path) != path.moves; }));
}

Edits standAloneEdits(const CollectionSnapshot& snapshot, int index) {
    const Collection& collection = snapshot.collection();
    if (collection.map(index).borrowsBoard())
        return replaceReference(collection, index, snapshot.level(index).board);
    MapRewriter rewriter(collection, index);
    if (const std::vector<Playpath> all = snapshot.playpaths(index); all.size() > rewriter.map().playpaths.size())
        rewriter.addBlock(playpathLines({"Solution", strictMoves(all.back())}, false));
    if (needsRewriting(rewriter.map()))
        rewriter.makeColorban();
    return rewriter.edits();
}

using Member = std::pair<QStringList, jwon::Value>;

/// The definitions in other files that an album needs.
void gatherDefinitions(const CollectionSnapshot& snapshot, const QString& albumKey, QSet<QString>& seen,
                       std::vector<Member>& members) {
    const std::optional<Album> album = snapshot.catalogue().album(albumKey);
    if (!album || seen.contains(albumKey) || seen.size() > limits::kNesting * limits::kNesting)
        return;
    seen.insert(albumKey);
    const auto gather = [&](const char* table, const Definition& definition) {
        if (definition.value && !definition.builtIn && definition.file != snapshot.path())
            members.emplace_back(QStringList{table, definition.value->key.isEmpty() ? "game" : definition.value->key},
                                 *definition.value);
    };
    gather("albums", album->definition);
    for (const Definition& game : snapshot.catalogue().lineage(album->gameKey).value_or(std::vector<Definition>()))
        gather("games", game);
    gatherDefinitions(snapshot, album->dressAlbum, seen, members);
}

} // namespace

Result<Exported> exportGamion(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    Edits edits;
    std::vector<Member> members;
    QSet<QString> albums;
    for (const int index : indexes) {
        append(edits, standAloneEdits(snapshot, index));
        gatherDefinitions(snapshot, snapshot.level(index).album.key, albums, members);
    }
    Collection collection = snapshot.collection().edited(edits);

    const QSet<int> kept(indexes.begin(), indexes.end());
    std::vector<int> others;
    for (int index = 0; index < collection.size(); ++index) {
        if (!kept.contains(index))
            others.push_back(index);
    }
    collection = collection.edited(removeMaps(collection, others));

    if (!members.empty() || CollectionSnapshot(collection).albumKey() != snapshot.albumKey()) {
        // An envelope that is itself a game stops being one when it gains a `collection`.
        if (const auto games = gamesIn(collection.envelope()->top);
            !games.empty() && games.front().second->key.isEmpty())
            members.emplace_back(QStringList{"games", "game"}, *games.front().second);
        members.emplace_back(QStringList{"collection", "akey"}, jwon::Value::of(snapshot.albumKey()));
    }
    for (const auto& [path, value] : members) {
        const Result<Edits> set = jwon::setMember(collection.text(), *collection.envelope(), path, value);
        if (!set)
            return failure(set.error());
        collection = collection.edited(*set);
    }
    return Exported{collection.text().bytes()};
}

} // namespace triptych::colorban
