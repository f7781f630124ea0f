#include "core/colorban/authoring/borrowed_rules.h"

#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/authoring/player_edits.h"

namespace triptych::colorban {
namespace {

Result<Game> gameOfAlbum(const CollectionSnapshot& snapshot, const QString& key) {
    const std::optional<Album> album = snapshot.catalogue().album(key);
    return album ? snapshot.catalogue().game(album->gameKey) : failure({});
}

bool bothPlayAlike(const Result<Game>& one, const Result<Game>& other) {
    return one && other && playAlike(*one, *other);
}

/// The first of `stem`, `stem_2` and so on that is free, or that stands for these rules already.
QString keyForRules(const CollectionSnapshot& snapshot, const QString& stem, const Result<Game>& rules) {
    QString key = stem;
    for (int number = 2; snapshot.catalogue().album(key) && !bothPlayAlike(rules, gameOfAlbum(snapshot, key)); ++number)
        key = stem + '_' + QString::number(number);
    return key;
}

QString bringGame(EditSequence& sequence, const CollectionSnapshot& source, const QString& key) {
    const Definition definition = source.catalogue().gameDefinition(key);
    const Result<Game> rules = source.catalogue().game(key);
    if (!rules || bothPlayAlike(rules, sequence.snapshot().catalogue().game(key)))
        return key;
    QString here = keyForRules(sequence.snapshot(), key, rules);
    if (sequence.snapshot().catalogue().game(here))
        return here;
    define(sequence, "games", here, *definition.value);
    if (const QString base = (*definition.value)["basekey"].text(); !base.isEmpty())
        sequence.set({"games", here, "basekey"}, bringGame(sequence, source, base));
    return here;
}

QString bringDefinitions(EditSequence& sequence, const CollectionSnapshot& source, const QString& key) {
    const Album album = source.catalogue().album(key).value_or(Album());
    if (!album.definition.value)
        return bringGame(sequence, source, key);
    QString here = keyForRules(sequence.snapshot(), key, gameOfAlbum(source, key));
    if (sequence.snapshot().catalogue().album(here))
        return here;
    const QString game = bringGame(sequence, source, album.gameKey);
    jwon::Value definition = *album.definition.value;
    std::erase_if(definition.items, [](const jwon::Value& member) { return member.key == "collections"; });
    define(sequence, "albums", here, definition);
    sequence.set({"albums", here, "gkey"}, game);
    if (sequence.edits() && !album.dressAlbum.isEmpty() && !sequence.snapshot().catalogue().album(album.dressAlbum))
        bringDefinitions(sequence, source, album.dressAlbum);
    return here;
}

} // namespace

QString bringAlbum(EditSequence& sequence, const CollectionSnapshot& source, const QString& key) {
    QString here = bringDefinitions(sequence, source, key);
    if (!playerHasAlbum(sequence.snapshot(), here))
        defineForPlayer(sequence, here);
    return here;
}

bool lostItsGame(const CollectionSnapshot& before, const CollectionSnapshot& now) {
    const Result<Game> old = gameOfAlbum(before, before.albumKey());
    return old && now.collection().size() > 0 && !bothPlayAlike(old, gameOfAlbum(now, now.albumKey()));
}

Result<Edits> keepGameOf(const CollectionSnapshot& before, const CollectionSnapshot& now) {
    EditSequence sequence(now);
    setCollectionAlbum(sequence, bringAlbum(sequence, before, before.albumKey()));
    return sequence.edits();
}

} // namespace triptych::colorban
