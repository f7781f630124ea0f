#include "core/colorban/authoring/player_edits.h"

#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/rules/rules_in_words.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>
#include <QUrl>

namespace triptych::colorban {
namespace {

const QStringList kChosenMark{"collection", "ref", "list", "chosen"};

/// The album that is compiled into the player and from which `album` has the dress of that key, if there is one.
std::optional<Album> compiledLender(const Catalogue& catalogue, const Album& album, const QString& dressKey) {
    std::optional<Album> lender = album;
    for (int step = 0; lender && step < limits::kNesting; ++step) {
        // Those that the player reads from envelopes have a dress "default" with the right words too.
        if (lender->definition.builtIn || (comesWithPlayer(lender->key) && !lender->definition.value))
            return albumDressList(catalogue, *lender).indexOf(dressKey) >= 0 ? lender : std::nullopt;
        lender = catalogue.album(lender->dressAlbum);
    }
    return std::nullopt;
}

bool haveSameRules(const Catalogue& catalogue, const QString& oneGame, const QString& otherGame) {
    const Result<Game> one = catalogue.game(oneGame);
    const Result<Game> other = catalogue.game(otherGame);
    return !one || !other || playAlike(*one, *other);
}

void copyDefinition(EditSequence& sequence, const char* table, const QString& key, const Definition& definition) {
    if (definition.value && !definition.builtIn && !isOwn(sequence.snapshot(), definition))
        define(sequence, table, key, *definition.value);
}

QString wordsOfAlbum(const Catalogue& catalogue, const QString& albumKey) {
    const Result<Game> game = catalogue.game(catalogue.album(albumKey).value_or(Album()).gameKey);
    return game ? rulesInWords(*game) : QString();
}

} // namespace

bool comesWithPlayer(const QString& albumKey) {
    static const QStringList fromEnvelopes{"colortrain", "boximaze", "co_sokoban"};
    return Catalogue::builtIn().albumDefinition(albumKey).builtIn || fromEnvelopes.contains(albumKey);
}

QString pathFromRoot(const CollectionSnapshot& snapshot) {
    if (snapshot.root().isEmpty() || snapshot.path().isEmpty())
        return {};
    const QString path = QDir(fileIdentity(snapshot.root())).relativeFilePath(fileIdentity(snapshot.path()));
    return path.startsWith("../") || QDir::isAbsolutePath(path) ? QString() : path;
}

QStringList listingAlbums(const CollectionSnapshot& snapshot) {
    const QString path = pathFromRoot(snapshot);
    QStringList keys;
    for (const QString& key : path.isEmpty() ? QStringList() : snapshot.catalogue().albumKeys()) {
        if (std::ranges::count(snapshot.catalogue().album(key).value_or(Album()).collections, path, &Listing::path) > 0)
            keys << key;
    }
    return keys;
}

bool playerHasAlbum(const CollectionSnapshot& snapshot, const QString& key) {
    const Definition definition = snapshot.catalogue().albumDefinition(key);
    if (comesWithPlayer(key) || isOwn(snapshot, definition))
        return true;
    if (!definition.value) // The player makes an album for an envelope that is itself one game.
        return ownGamePath(snapshot, key) == QStringList();
    return definition.file == snapshot.root() + '/' + kFrontPageAlbums ||
           std::ranges::any_of(listingAlbums(snapshot), [&](const QString& lister) {
               return snapshot.catalogue().albumDefinition(lister).file == definition.file;
           });
}

QStringList usedAlbums(const CollectionSnapshot& snapshot) {
    QStringList keys{snapshot.albumKey()};
    for (int index = 0; index < snapshot.collection().size(); ++index)
        keys << snapshot.collection().map(index).setting("context_akey");
    keys.removeAll(QString());
    keys.removeDuplicates();
    return keys;
}

void defineForPlayer(EditSequence& sequence, const QString& albumKey) {
    const Catalogue catalogue = sequence.snapshot().catalogue();
    std::optional<Album> album = catalogue.album(albumKey);
    if (album && !album->definition.value && !comesWithPlayer(albumKey))
        define(sequence, "albums", albumKey, jwon::Value::object());
    for (int step = 0; album && step < limits::kNesting; ++step) {
        if (comesWithPlayer(album->key) && !isOwn(sequence.snapshot(), album->definition))
            break;
        copyDefinition(sequence, "albums", album->key, album->definition);
        for (const Definition& game : catalogue.lineage(album->gameKey).value_or(std::vector<Definition>()))
            copyDefinition(sequence, "games", game.value->key.isEmpty() ? "game" : game.value->key, game);
        album = catalogue.album(album->dressAlbum);
    }
    describeDresses(sequence, albumKey);
}

bool lacksChosenMark(const CollectionSnapshot& snapshot) {
    const jwon::Value& top = snapshot.collection().envelope()->top;
    const std::optional<Album> album = snapshot.catalogue().album(snapshot.albumKey());
    const bool isLoneGame = ownGamePath(snapshot, snapshot.albumKey()) == QStringList();
    return album && (top["collection"].exists() || isLoneGame) && !top.at(kChosenMark).scalar.toBool() &&
           // The player drops the collections that lie on the web, and all that pullswappush lists do.
           (std::ranges::all_of(album->collections, &QString::isEmpty, &Listing::path) || album->key == "pullswappush");
}

void markChosen(EditSequence& sequence) {
    if (lacksChosenMark(sequence.snapshot()))
        sequence.set(kChosenMark, true);
}

Result<Edits> setMapAlbum(const CollectionSnapshot& snapshot, int map, const QString& key) {
    EditSequence sequence(snapshot);
    sequence.apply(setMapSetting(snapshot.collection(), map, "context_akey", key));
    if (!playerHasAlbum(sequence.snapshot(), key))
        defineForPlayer(sequence, key);
    return sequence.edits();
}

bool lacksRulesText(const Catalogue& catalogue, const Album& album, const Dress& dress) {
    const DressValue rules = dress.fields.value("rules");
    const QString parent = dress.text("inherit_from").isEmpty() ? dress.key : dress.text("inherit_from");
    if (!rules.text.isEmpty() && rules.origin == Origin::Map)
        return false;
    const DressList dresses = albumDressList(catalogue, album);
    const int index = dresses.indexOf(parent);
    const DressValue inherited = index < 0 ? DressValue() : dresses.dresses[index].fields.value("rules");
    if (inherited.origin == Origin::Album) {
        const Album author = catalogue.album(inherited.source).value_or(album);
        return !haveSameRules(catalogue, author.gameKey, album.gameKey);
    }
    // The editor shows a game's words in all its dresses, and the player only in the dress that has them.
    if (const Definition game = catalogue.gameDefinition(inherited.source);
        inherited.origin == Origin::Game && game.value && !game.builtIn &&
        game.value->at({"dresses", parent, "rules"}).exists() && album.dressAlbum.isEmpty())
        return !haveSameRules(catalogue, inherited.source, album.gameKey);
    const std::optional<Album> lender = compiledLender(catalogue, album, parent);
    return !haveSameRules(catalogue, lender ? lender->gameKey : kRootGame, album.gameKey);
}

bool lacksTitle(const Catalogue& catalogue, const Album& album, const Dress& dress) {
    return dress.key != "default" && dress.text("credits.title").isEmpty() &&
           !compiledLender(catalogue, album, dress.key);
}

bool hidesPageImage(const Dress& dress) {
    const QString page = dress.background(dress_field::kPageImage).path;
    const QString board = dress.background(dress_field::kBoardImage).path;
    const QString colour = dress.text(dress_field::kBoardColour);
    const bool covered =
        !board.isEmpty() || !(colour.isEmpty() || colour == "transparent" || colour.startsWith("rgba"));
    return !page.isEmpty() && page != board && covered;
}

QString titleOfKey(QString key) {
    key.replace('_', ' ');
    return key.left(1).toUpper() + key.mid(1);
}

void describeDresses(EditSequence& sequence, const QString& albumKey) {
    const Catalogue catalogue = sequence.snapshot().catalogue();
    const std::optional<Album> album = catalogue.album(albumKey);
    const std::optional<QStringList> path = album ? ownAlbumPath(sequence.snapshot(), *album) : std::nullopt;
    if (!path)
        return;
    for (const Dress& dress : albumDressList(catalogue, *album).dresses) {
        const QStringList own = *path + QStringList{"dresses", dress.key};
        if (dress.isSkipped() && !sequence.top().at(own).exists())
            continue;
        if (lacksTitle(catalogue, *album, dress))
            sequence.set(own + QStringList{"credits", "title"}, titleOfKey(dress.key));
        if (lacksRulesText(catalogue, *album, dress))
            sequence.set(own + QStringList{"rules"}, wordsOfAlbum(catalogue, albumKey));
    }
}

void refreshRulesTexts(EditSequence& sequence, const CollectionSnapshot& before) {
    const CollectionSnapshot now = sequence.snapshot();
    QStringList oldWords;
    for (const QString& key : usedAlbums(before) + before.catalogue().albumKeys())
        oldWords << wordsOfAlbum(before.catalogue(), key);
    const auto isOutdated = [&](const QString& text, const QString& words) {
        return !text.isEmpty() && !words.isEmpty() && text != words && oldWords.contains(text);
    };
    Edits inMaps;
    QHash<QString, QString> newWords;
    for (int index = 0; index < now.collection().size(); ++index) {
        const Map& map = now.collection().map(index);
        for (const MapDress& dress : map.dresses) {
            const QString album = map.setting("context_akey").isEmpty() ? now.albumKey() : map.setting("context_akey");
            if (!newWords.contains(album))
                newWords.insert(album, wordsOfAlbum(now.catalogue(), album));
            if (const KeyValue* rules = findKey(dress.keyValues, "rules");
                rules && isOutdated(rules->value, newWords[album]))
                append(inMaps, now.collection().placed(
                                   index, Edits{{rules->line.span, directiveText("rules", newWords[album])}}));
        }
    }
    sequence.apply(inMaps);
    for (const jwon::Value& album : now.collection().envelope()->top["albums"].members()) {
        const QString words = wordsOfAlbum(now.catalogue(), album.key);
        for (const jwon::Value& dress : album["dresses"].members()) {
            if (isOutdated(dress["rules"].text(), words))
                sequence.set({"albums", album.key, "dresses", dress.key, "rules"}, words);
        }
        if (words != wordsOfAlbum(before.catalogue(), album.key))
            describeDresses(sequence, album.key);
    }
}

void settleEnvelope(EditSequence& sequence) {
    const QStringList albums = usedAlbums(sequence.snapshot());
    setCollectionAlbum(sequence, albums.front());
    for (const QString& key : albums)
        defineForPlayer(sequence, key);
    markChosen(sequence);
}

QString albumQuery(const QString& path) {
    return "?aurl=//" + QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
}

Edits noteAlbumAddress(const Collection& collection, const QString& path) {
    const jwon::Envelope& envelope = *collection.envelope();
    const QByteArray query = albumQuery(path).toUtf8();
    const Text& text = collection.text();
    if (!envelope.exists() || path.isEmpty() || path == kFrontPageAlbums ||
        text.slice({0, envelope.end()}).contains(query))
        return {};
    const qsizetype opening = envelope.parts.front().begin;
    const QByteArray note = Tr::tr("The game opens this album at index_dev.htm%1").arg(albumQuery(path)).toUtf8();
    return {{Span::at(text.lineSpan(text.lineOf(opening)).end), text.lineEndNear(opening) + "    // " + note}};
}

} // namespace triptych::colorban
