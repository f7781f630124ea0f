#include "core/colorban/authoring/album_edits.h"

#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::colorban {

using jwon::Value;

Result<Edits> addDefinition(const Setting& setting, const QString& table, const QString& key) {
    if (const Result<> valid = checkNewKey(key); !valid)
        return failure(valid.error());
    const Catalogue& catalogue = setting.catalogue();
    if ((table == "games" ? catalogue.gameKeys() : catalogue.albumKeys()).contains(key))
        return failure(Tr::tr("The key “%1” is taken.").arg(key));
    Revision revision(setting);
    const QString game = catalogue.gameKeys().contains(key) ? key : kDefaultAlbum;
    define(revision, table, key, Value::object({{table == "games" ? "basekey" : "gkey", Value::of(game)}}));
    return revision.edits();
}

Result<Edits> removeDefinition(const Setting& setting, const QString& table, const QString& key) {
    Revision revision(setting);
    revision.remove({table, key}, 0);
    return revision.edits();
}

Result<Edits> setAlbumField(const Setting& setting, const QString& album, const QString& field, const QString& value) {
    Revision revision(setting);
    const QStringList path = QStringList{"albums", album} + field.split('.');
    if (value.isEmpty())
        revision.remove(path, 2);
    else
        revision.set(path, value);
    return revision.edits();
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

Result<Edits> listCollection(const Setting& setting, const QString& album, const QString& path, const QString& title) {
    if (!canBeListed(path))
        return failure(Tr::tr("An album can list only files at a place such as %1 in the game's folder.")
                           .arg(freeCollectionPath(setting.root(), album, path.section('/', -1))));
    const std::vector<Listing> listed = setting.catalogue().album(album).value_or(Album()).collections;
    if (std::ranges::count(listed, path, &Listing::path) > 0)
        return failure(Tr::tr("The album “%1” lists this collection already.").arg(album));
    const QStringList steps = path.split('/');
    const Value folder =
        Value::object({{"akey", Value::of(steps[2])}, {"ckey", Value::of(steps[4])}, {"fkey", Value::of(steps[5])}});
    const Value entry = Value::object(
        {{"ref", Value::object({{"folder", folder}})}, {"credits", Value::object({{"title", Value::of(title)}})}});
    Revision revision(setting);
    const QStringList list{"albums", album, "collections"};
    if (revision.top().at(list).kind == Value::Kind::Array)
        revision.set(list + QStringList{QString::number(listed.size())}, entry);
    else
        revision.set(list, Value::array({entry}));
    return revision.edits();
}

Result<Edits> unlistCollection(const Setting& setting, const QString& album, int entry) {
    Revision revision(setting);
    revision.remove({"albums", album, "collections", QString::number(entry)}, 3);
    return revision.edits();
}

Text albumFile(const Setting& setting, const QString& key, const Album& like) {
    QString game = kDefaultAlbum;
    for (const Definition& base : setting.catalogue().lineage(like.gameKey).value_or(std::vector<Definition>())) {
        if (!isOwn(setting, base))
            game = base.value->key;
    }
    Revision revision{Setting(Collection())};
    revision.set({"albums", key}, Value::object({{"gkey", Value::of(game)}, {"collections", Value::array()}}));
    if (const QString dresses = ownAlbumPath(setting, like) ? like.dressAlbum : like.key; !dresses.isEmpty())
        revision.set({"albums", key, "ref", "env", "dress_akey"}, dresses);
    return revision.collection().text();
}

Text starterAlbumFile() {
    const Setting nothing{Collection()};
    return albumFile(nothing, "my_album", nothing.catalogue().album(kDefaultAlbum).value_or(Album()));
}

} // namespace triptych::colorban
