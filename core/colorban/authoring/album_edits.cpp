#include "core/colorban/authoring/album_edits.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <QUrl>

namespace triptych::colorban {

using jwon::Value;

Result<Edits> addDefinition(const CollectionSnapshot& snapshot, const QString& table, const QString& key) {
    if (const Result<> valid = checkNewKey(key); !valid)
        return failure(valid.error());
    const Catalogue& catalogue = snapshot.catalogue();
    if ((table == "games" ? catalogue.gameKeys() : catalogue.albumKeys()).contains(key))
        return failure(Tr::tr("The key “%1” is taken.").arg(key));
    EditSequence sequence(snapshot);
    const QString game = catalogue.gameKeys().contains(key) ? key : kDefaultAlbum;
    define(sequence, table, key, Value::object({{table == "games" ? "basekey" : "gkey", Value::of(game)}}));
    describeDresses(sequence, key);
    return sequence.edits();
}

Result<Edits> removeDefinition(const CollectionSnapshot& snapshot, const QString& table, const QString& key) {
    EditSequence sequence(snapshot);
    sequence.remove({table, key}, 0);
    return sequence.edits();
}

Result<Edits> setAlbumField(const CollectionSnapshot& snapshot, const QString& album, const QString& field,
                            const QString& value) {
    EditSequence sequence(snapshot);
    const QStringList path = QStringList{"albums", album} + field.split('.');
    if (value.isEmpty())
        sequence.remove(path, 2);
    else
        sequence.set(path, value);
    refreshRulesTexts(sequence, snapshot);
    return sequence.edits();
}

QString freeCollectionPath(const QString& root, const QString& album, const QString& fileName) {
    const QString collections = "def/albums/" + album + "/collections/";
    QString folder = "default";
    for (int number = 2; QFileInfo::exists(root + '/' + collections + folder); ++number)
        folder = "set_" + QString::number(number);
    return collections + folder + '/' + fileName;
}

bool namesItsAlbum(const Collection& collection) {
    const Value& top = collection.envelope()->top;
    return namedAlbum(top).exists() || !top["albums"].members().empty() || !gamesIn(top).empty();
}

bool canBeListed(const QString& path) {
    const QStringList steps = path.split('/');
    return steps.size() == 6 && path.startsWith("def/albums/") && steps[3] == "collections";
}

Result<Edits> listCollection(const CollectionSnapshot& snapshot, const QString& album, const QString& path,
                             const QString& title) {
    if (!canBeListed(path))
        return failure(Tr::tr("An album can list only files at a place such as %1 in the game's folder.")
                           .arg(freeCollectionPath(snapshot.root(), album, path.section('/', -1))));
    const std::vector<Listing> listed = snapshot.catalogue().album(album).value_or(Album()).collections;
    if (std::ranges::count(listed, path, &Listing::path) > 0)
        return failure(Tr::tr("The album “%1” lists this collection already.").arg(album));
    const QStringList steps = path.split('/');
    const Value folder =
        Value::object({{"akey", Value::of(steps[2])}, {"ckey", Value::of(steps[4])}, {"fkey", Value::of(steps[5])}});
    const Value entry = Value::object(
        {{"ref", Value::object({{"folder", folder}})}, {"credits", Value::object({{"title", Value::of(title)}})}});
    EditSequence sequence(snapshot);
    const QStringList list{"albums", album, "collections"};
    if (sequence.top().at(list).kind == Value::Kind::Array)
        sequence.set(list + QStringList{QString::number(listed.size())}, entry);
    else
        sequence.set(list, Value::array({entry}));
    if (!comesWithPlayer(album))
        sequence.apply(noteAlbumAddress(sequence.collection(), pathFromRoot(snapshot)));
    return sequence.edits();
}

QString listedQuery(const QString& albumFile, const Album& album, const QString& path) {
    // The player drops the collections that lie on the web before it counts.
    const auto entry = std::ranges::find(album.collections, path, &Listing::path);
    const auto index =
        std::count_if(album.collections.begin(), entry, [](const Listing& listing) { return !listing.path.isEmpty(); });
    return (albumFile == kFrontPageAlbums ? QString("?") : albumQuery(albumFile) + '&') +
           "akey=" + QString::fromLatin1(QUrl::toPercentEncoding(album.key)) + "&cix=" + QString::number(index);
}

Result<Edits> unlistCollection(const CollectionSnapshot& snapshot, const QString& album, int entry) {
    EditSequence sequence(snapshot);
    sequence.remove({"albums", album, "collections", QString::number(entry)}, 3);
    return sequence.edits();
}

void defineAlbumLike(EditSequence& sequence, const QString& key, const CollectionSnapshot& source, const Album& like) {
    QString game = kDefaultAlbum;
    for (const Definition& base : source.catalogue().lineage(like.gameKey).value_or(std::vector<Definition>())) {
        if (!isOwn(source, base))
            game = base.value->key;
    }
    define(sequence, "albums", key, Value::object({{"gkey", Value::of(game)}, {"collections", Value::array()}}));
    if (const QString dresses = ownAlbumPath(source, like) ? like.dressAlbum : like.key; !dresses.isEmpty())
        sequence.set({"albums", key, "ref", "env", "dress_akey"}, dresses);
    defineForPlayer(sequence, key);
}

Text starterAlbumFile() {
    const CollectionSnapshot nothing{Collection()};
    EditSequence sequence(nothing);
    defineAlbumLike(sequence, "my_album", nothing, nothing.catalogue().album(kDefaultAlbum).value_or(Album()));
    return sequence.collection().text();
}

} // namespace triptych::colorban
