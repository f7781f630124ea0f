#include "core/colorban/levels/collection_snapshot.h"

#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/levels/reference_limit.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/text/file_io.h"
#include "core/text/numbers.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::colorban {
namespace {

/// The index that a reference gives by its key, else by its number, else 0. -1 if it names nothing.
int referredIndex(const Map& map, QByteArrayView keyName, QByteArrayView indexName, qsizetype count,
                  const std::function<int(const QString&)>& indexOfKey) {
    int index = 0;
    if (const KeyValue* key = findKey(map.settings, keyName))
        index = indexOfKey(key->value);
    else if (const KeyValue* number = findKey(map.settings, indexName))
        index = readWholeNumber(number->value.toUtf8()).value_or(-1);
    return index >= 0 && index < count ? index : -1;
}

QString referredName(const Map& map, QByteArrayView keyName, QByteArrayView indexName) {
    const QString name = map.setting(findKey(map.settings, keyName) ? keyName : indexName);
    return name.isEmpty() ? "0" : name;
}

} // namespace

/// By album key. A game is merged from all its bases, which is too much work to do again for each map.
struct CollectionSnapshot::KnownRules {
    std::mutex mutex;
    QHash<QString, Level> ofAlbum;
};

const jwon::Value& namedAlbum(const jwon::Value& top) {
    const jwon::Value& direct = top["collection"]["akey"];
    return direct.exists() ? direct : top.at({"collection", "ref", "env", "akey"});
}

CollectionSnapshot::CollectionSnapshot(Collection collection, const QString& path, const Files& files, Choices choices)
    : m_collection(std::move(collection)),
      m_path(path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath())),
      m_choices(std::move(choices)),
      m_dependencies(std::make_shared<DependencyCache>(
          files, m_choices.root.isEmpty() ? findRoot(m_path) : QDir::cleanPath(QDir(m_choices.root).absolutePath()))),
      m_shared(m_dependencies->catalogue(m_path)) {
    adoptEnvelope();
}

CollectionSnapshot CollectionSnapshot::with(Collection collection) const {
    CollectionSnapshot next = *this;
    next.m_collection = std::move(collection);
    if (next.m_collection.envelope() != m_collection.envelope())
        next.adoptEnvelope();
    return next;
}

void CollectionSnapshot::adoptEnvelope() {
    const jwon::Value& top = m_collection.envelope()->top;
    m_knownRules = std::make_shared<KnownRules>();
    m_catalogue = m_shared;
    m_catalogue.add(m_collection.envelope(), m_path);
    m_albumKey = m_choices.game.isEmpty() ? namedAlbum(top).text() : m_choices.game;
    if (m_albumKey.isEmpty() && !top["albums"].members().empty())
        m_albumKey = top["albums"].members().front().key;
    if (const auto games = gamesIn(top); m_albumKey.isEmpty())
        m_albumKey = games.empty() ? albumOfFolder() : games.front().first;
}

QString CollectionSnapshot::albumOfFolder() const {
    if (root().isEmpty() || m_path.isEmpty())
        return kDefaultAlbum;
    QString relative = QDir(root()).relativeFilePath(m_path);
    if (relative.startsWith(".."))
        relative = QDir(fileIdentity(root())).relativeFilePath(fileIdentity(m_path));
    if (!relative.startsWith("def/albums/") || relative.count('/') < 3)
        return kDefaultAlbum;
    const auto listsFile = [&](const QString& key) {
        return std::ranges::count(m_catalogue.album(key).value_or(Album()).collections, relative, &Listing::path) > 0;
    };
    QString folder = relative.section('/', 2, 2);
    if (listsFile(folder))
        return folder;
    for (const QString& key : m_catalogue.albumKeys()) {
        if (QFileInfo(m_catalogue.albumDefinition(key).file).dir() == QDir(root() + "/def/albums/" + folder) &&
            listsFile(key))
            return key;
    }
    return m_catalogue.album(folder) ? folder : kDefaultAlbum;
}

Result<MapAddress> CollectionSnapshot::follow(const MapAddress& borrower) const {
    const Map& map = borrower.collection.map(borrower.index);
    Catalogue catalogue = m_catalogue;
    if (!borrower.inOwnFile)
        catalogue.add(borrower.collection.envelope(), borrower.path);
    const std::optional<Album> album = catalogue.album(map.setting("akey"));
    if (!album)
        return failure(Tr::tr("There is no album “%1”.").arg(map.setting("akey")));
    const std::vector<Listing>& listings = album->collections;
    const int listing = referredIndex(map, "ckey", "collection_index", std::ssize(listings), [&](const QString& key) {
        return static_cast<int>(std::ranges::find(listings, key, &Listing::key) - listings.begin());
    });
    if (listing < 0)
        return failure(Tr::tr("The album “%1” has no collection “%2”.")
                           .arg(album->key, referredName(map, "ckey", "collection_index")));
    if (listings[listing].path.isEmpty())
        return failure(Tr::tr("Its collection lies on the web, and Triptych fetches nothing."));
    if (root().isEmpty())
        return failure(Tr::tr("The game's data folder is not known. Name the root: the folder that holds “def”."));

    const QString path = root() + '/' + listings[listing].path;
    const bool own = !m_path.isEmpty() && fileIdentity(path) == fileIdentity(m_path);
    const Result<Collection> collection = own ? m_collection : m_dependencies->collection(path);
    if (!collection)
        return failure(collection.error());
    const int index = referredIndex(map, "mkey", "map_index", collection->size(),
                                    [&](const QString& key) { return collection->indexOfKey(key); });
    if (index < 0)
        return failure(
            Tr::tr("%1 has no map “%2”.").arg(listings[listing].path, referredName(map, "mkey", "map_index")));
    return MapAddress{own ? m_path : path, *collection, index, own};
}

Result<MapAddress> CollectionSnapshot::referredTo(int index) const {
    return follow({m_path, m_collection, index});
}

Result<MapAddress> CollectionSnapshot::lenderOf(int index) const {
    Result<MapAddress> address = MapAddress{m_path, m_collection, index};
    std::vector<std::pair<QString, int>> seen;
    while (address && address->collection.map(address->index).borrowsBoard()) {
        if (std::ranges::count(seen, std::pair(address->path, address->index)) > 0)
            return failure(Tr::tr("The references go round in a circle."));
        if (seen.size() >= limits::kNesting)
            return failure(tooManyReferences());
        seen.emplace_back(address->path, address->index);
        address = follow(*address);
    }
    return address;
}

Level CollectionSnapshot::rulesOf(const QString& albumKey) const {
    const std::lock_guard lock(m_knownRules->mutex);
    if (m_knownRules->ofAlbum.contains(albumKey))
        return m_knownRules->ofAlbum[albumKey];
    Level& level = m_knownRules->ofAlbum[albumKey];
    const std::optional<Album> album = m_catalogue.album(albumKey);
    const Result<Game> game =
        album ? m_catalogue.game(album->gameKey) : failure(Tr::tr("There is no album or game “%1”.").arg(albumKey));
    level.album = album ? *album : *m_catalogue.album(kDefaultAlbum);
    level.game = game ? *game : builtInGame(kDefaultAlbum);
    level.gameFault = game ? QString() : game.error();
    return level;
}

Level CollectionSnapshot::level(int index) const {
    const Map& map = m_collection.map(index);
    const QString context = map.setting("context_akey");
    Level level = rulesOf(context.isEmpty() ? m_albumKey : context);
    if (const Result<MapAddress> lender = lenderOf(index)) {
        WrittenBoard written = readBoard(lender->collection, lender->index);
        level.board = std::move(written.board);
        level.boardFault = written.tooLarge ? written.problems.front().message : QString();
        if (map.borrowsBoard())
            level.lender = *lender;
    } else {
        level.boardFault = Tr::tr("The board cannot be borrowed. %1").arg(lender.error());
    }
    return level;
}

std::vector<Playpath> CollectionSnapshot::playpaths(int index) const {
    std::vector<Playpath> all = m_collection.map(index).playpaths;
    if (m_collection.size() != 1 || !m_path.endsWith(".sok", Qt::CaseInsensitive))
        return all;
    const QString path = m_path.chopped(3) + (m_path.endsWith("SOK") ? "SOL" : "sol");
    if (const Result<Collection> beside = m_dependencies->collection(path)) {
        const QByteArray moves = movesIn(beside->text().bytes()).simplified().replace(' ', "");
        if (!moves.isEmpty())
            all.push_back({.title = QFileInfo(path).fileName(), .moves = moves, .bare = true});
    }
    return all;
}

} // namespace triptych::colorban
