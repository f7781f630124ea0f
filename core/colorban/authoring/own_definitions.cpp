#include "core/colorban/authoring/own_definitions.h"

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
void nestLoneGame(Revision& revision) {
    if (!isOneGame(revision.top()))
        return;
    Value game = revision.top();
    std::erase_if(game.items, [](const Value& member) { return member.key == "credits"; });
    revision.set({"games", "game"}, game);
    for (const Value& member : game.items)
        revision.remove({member.key}, 0);
}

} // namespace

bool isOwn(const Setting& setting, const Definition& definition) {
    return definition.value && !definition.builtIn && definition.file == setting.path();
}

std::optional<QStringList> ownGamePath(const Setting& setting, const QString& key) {
    if (!isOwn(setting, setting.catalogue().gameDefinition(key)))
        return std::nullopt;
    return isOneGame(setting.collection().envelope()->top) ? QStringList() : QStringList{"games", key};
}

std::optional<QStringList> ownAlbumPath(const Setting& setting, const Album& album) {
    if (!album.definition.value)
        return ownGamePath(setting, album.gameKey);
    return isOwn(setting, album.definition) ? std::optional(QStringList{"albums", album.key}) : std::nullopt;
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

void define(Revision& revision, const QString& table, const QString& key, const Value& definition) {
    const QString album = revision.setting().albumKey();
    nestLoneGame(revision);
    revision.set({table, key}, definition);
    if (revision.collection().size() > 0 && revision.setting().albumKey() != album)
        setCollectionAlbum(revision, album);
}

void setCollectionAlbum(Revision& revision, const QString& key) {
    nestLoneGame(revision);
    const QStringList direct{"collection", "akey"};
    const bool nested = namedAlbum(revision.top()).exists() && !revision.top().at(direct).exists();
    revision.set(nested ? QStringList{"collection", "ref", "env", "akey"} : direct, key);
}

QStringList makeAlbumOwn(Revision& revision, Site& site) {
    if (const std::optional<QStringList> path = ownAlbumPath(revision.setting(), site.album))
        return *path;
    const QString key = freeKey(revision.setting().catalogue(), "my_" + site.album.key);
    const Value lender = Value::object({{"env", Value::object({{"dress_akey", Value::of(site.album.key)}})}});
    define(revision, "albums", key, Value::object({{"gkey", Value::of(site.album.gameKey)}, {"ref", lender}}));
    if (site.map >= 0 && !revision.collection().map(site.map).setting("context_akey").isEmpty())
        revision.apply(setMapSetting(revision.collection(), site.map, "context_akey", key));
    else if (site.map >= 0)
        setCollectionAlbum(revision, key);
    site.album = revision.setting().catalogue().album(key).value_or(site.album);
    return {"albums", key};
}

QStringList makeGameOwn(Revision& revision, Site& site) {
    const QString base = site.album.gameKey;
    if (const std::optional<QStringList> path = ownGamePath(revision.setting(), base))
        return *path;
    const QStringList album = makeAlbumOwn(revision, site);
    const QString key = freeKey(revision.setting().catalogue(), base + "_variant");
    define(revision, "games", key, Value::object({{"basekey", Value::of(base)}}));
    revision.set(album + QStringList{"gkey"}, key);
    site.album = revision.setting().catalogue().album(site.album.key).value_or(site.album);
    return {"games", key};
}

} // namespace triptych::colorban
