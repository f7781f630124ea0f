#include "core/colorban/authoring/borrowed_rules.h"

#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/own_definitions.h"

namespace triptych::colorban {
namespace {

Result<Game> gameOfAlbum(const Setting& setting, const QString& key) {
    const std::optional<Album> album = setting.catalogue().album(key);
    return album ? setting.catalogue().game(album->gameKey) : failure({});
}

bool bothPlayAlike(const Result<Game>& one, const Result<Game>& other) {
    return one && other && playAlike(*one, *other);
}

/// The first of `stem`, `stem_2` and so on that is free, or that stands for these rules already.
QString keyForRules(const Setting& setting, const QString& stem, const Result<Game>& rules) {
    QString key = stem;
    for (int number = 2; setting.catalogue().album(key) && !bothPlayAlike(rules, gameOfAlbum(setting, key)); ++number)
        key = stem + '_' + QString::number(number);
    return key;
}

QString bringGame(Revision& revision, const Setting& source, const QString& key) {
    const Definition definition = source.catalogue().gameDefinition(key);
    const Result<Game> rules = source.catalogue().game(key);
    if (!rules || bothPlayAlike(rules, revision.setting().catalogue().game(key)))
        return key;
    QString here = keyForRules(revision.setting(), key, rules);
    if (revision.setting().catalogue().game(here))
        return here;
    define(revision, "games", here, *definition.value);
    if (const QString base = (*definition.value)["basekey"].text(); !base.isEmpty())
        revision.set({"games", here, "basekey"}, bringGame(revision, source, base));
    return here;
}

} // namespace

QString bringAlbum(Revision& revision, const Setting& source, const QString& key) {
    const Album album = source.catalogue().album(key).value_or(Album());
    if (!album.definition.value)
        return bringGame(revision, source, key);
    QString here = keyForRules(revision.setting(), key, gameOfAlbum(source, key));
    if (revision.setting().catalogue().album(here))
        return here;
    const QString game = bringGame(revision, source, album.gameKey);
    jwon::Value definition = *album.definition.value;
    std::erase_if(definition.items, [](const jwon::Value& member) { return member.key == "collections"; });
    define(revision, "albums", here, definition);
    revision.set({"albums", here, "gkey"}, game);
    if (revision.edits() && !album.dressAlbum.isEmpty() && !revision.setting().catalogue().album(album.dressAlbum))
        bringAlbum(revision, source, album.dressAlbum);
    return here;
}

bool lostItsGame(const Setting& before, const Setting& now) {
    const Result<Game> old = gameOfAlbum(before, before.albumKey());
    return old && now.collection().size() > 0 && !bothPlayAlike(old, gameOfAlbum(now, now.albumKey()));
}

Result<Edits> keepGameOf(const Setting& before, const Setting& now) {
    Revision revision(now);
    setCollectionAlbum(revision, bringAlbum(revision, before, before.albumKey()));
    return revision.edits();
}

} // namespace triptych::colorban
