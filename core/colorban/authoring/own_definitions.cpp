#include "core/colorban/authoring/own_definitions.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace triptych::colorban {
namespace {

using jwon::Value;

bool isOneGame(const Value& top) {
    const auto games = gamesIn(top);
    return !games.empty() && games.front().second == &top;
}

/// An envelope that is itself one game stops being it once it has "games", "albums" or "collection".
void nestLoneGame(EditSequence& sequence) {
    if (!isOneGame(sequence.top()))
        return;
    Value game = sequence.top();
    std::erase_if(game.items, [](const Value& member) { return member.key == "credits"; });
    sequence.set({"games", "game"}, game);
    for (const Value& member : game.items)
        sequence.remove({member.key}, 0);
}

/// Defines an album with the game and the dresses of the site's, moves the site to it, and gives its path.
QStringList deriveAlbum(EditSequence& sequence, Site& site) {
    const QString key = freeKey(sequence.snapshot().catalogue(), "my_" + site.album.key);
    const Value lender = Value::object({{"env", Value::object({{"dress_akey", Value::of(site.album.key)}})}});
    define(sequence, "albums", key, Value::object({{"gkey", Value::of(site.album.gameKey)}, {"ref", lender}}));
    if (site.map >= 0 && !sequence.collection().map(site.map).setting("context_akey").isEmpty())
        sequence.apply(setMapSetting(sequence.collection(), site.map, "context_akey", key));
    else if (site.map >= 0)
        setCollectionAlbum(sequence, key);
    describeDresses(sequence, key);
    site.album = sequence.snapshot().catalogue().album(key).value_or(site.album);
    return {"albums", key};
}

} // namespace

bool isOwn(const CollectionSnapshot& snapshot, const Definition& definition) {
    return definition.value && !definition.builtIn && definition.file == snapshot.path();
}

std::optional<QStringList> ownGamePath(const CollectionSnapshot& snapshot, const QString& key) {
    if (!isOwn(snapshot, snapshot.catalogue().gameDefinition(key)))
        return std::nullopt;
    return isOneGame(snapshot.collection().envelope()->top) ? QStringList() : QStringList{"games", key};
}

std::optional<QStringList> ownAlbumPath(const CollectionSnapshot& snapshot, const Album& album) {
    if (!album.definition.value)
        return ownGamePath(snapshot, album.gameKey);
    return isOwn(snapshot, album.definition) ? std::optional(QStringList{"albums", album.key}) : std::nullopt;
}

QString freeKey(const Catalogue& catalogue, const QString& stem) {
    QString key = stem;
    for (int number = 2; catalogue.album(key); ++number)
        key = stem + '_' + QString::number(number);
    return key;
}

Result<> checkNewKey(const QString& key) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(R"([\w-]+)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (!form.match(key).hasMatch())
        return failure(Tr::tr("“%1” cannot be a key. Use letters, digits, “_” and “-”.").arg(key));
    return {};
}

void define(EditSequence& sequence, const QString& table, const QString& key, const Value& definition) {
    const QString album = sequence.snapshot().albumKey();
    nestLoneGame(sequence);
    sequence.set({table, key}, definition);
    if (sequence.collection().size() > 0 && sequence.snapshot().albumKey() != album)
        setCollectionAlbum(sequence, album);
}

void setCollectionAlbum(EditSequence& sequence, const QString& key) {
    nestLoneGame(sequence);
    const QStringList direct{"collection", "akey"};
    const bool nested = namedAlbum(sequence.top()).exists() && !sequence.top().at(direct).exists();
    sequence.set(nested ? QStringList{"collection", "ref", "env", "akey"} : direct, key);
    if (!playerHasAlbum(sequence.snapshot(), key))
        defineForPlayer(sequence, key);
    markChosen(sequence);
}

QStringList makeAlbumOwn(EditSequence& sequence, Site& site) {
    const std::optional<QStringList> path = ownAlbumPath(sequence.snapshot(), site.album);
    return path ? *path : deriveAlbum(sequence, site);
}

QStringList makeGameOwn(EditSequence& sequence, Site& site) {
    const QString base = site.album.gameKey;
    if (const std::optional<QStringList> path = ownGamePath(sequence.snapshot(), base))
        return *path;
    // An album that has a built-in game's key must go on meaning that game.
    const bool standsForGame = site.map >= 0 && sequence.snapshot().catalogue().gameDefinition(site.album.key).builtIn;
    const QStringList album = standsForGame ? deriveAlbum(sequence, site) : makeAlbumOwn(sequence, site);
    const QString key = freeKey(sequence.snapshot().catalogue(), base + "_variant");
    define(sequence, "games", key, Value::object({{"basekey", Value::of(base)}}));
    sequence.set(album + QStringList{"gkey"}, key);
    site.album = sequence.snapshot().catalogue().album(site.album.key).value_or(site.album);
    return {"games", key};
}

} // namespace triptych::colorban
