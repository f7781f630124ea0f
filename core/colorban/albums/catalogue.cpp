#include "core/colorban/albums/catalogue.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>

/// Outside any namespace, as Qt requires.
static void linkColorbanResources() {
    Q_INIT_RESOURCE(colorban_games);
}

namespace triptych::colorban {
namespace {

void mergeMatrix(Game& game, const jwon::Value& interact) {
    for (const jwon::Value& row : interact.members()) {
        const std::optional<Breed> mover = Breed::named(row.key);
        for (const jwon::Value& entry : row.members()) {
            const std::optional<Breed> met = Breed::named(entry.key);
            if (mover && met && mover->layer() == Layer::Mover)
                game.entry(*mover, *met) = interactionNamed(entry.text()).value_or(Interaction::Block);
        }
    }
}

void mergeGame(Game& game, const jwon::Value& definition) {
    const auto mergeNumber = [&](const char* key, int& number) {
        if (definition[key].exists())
            number = static_cast<int>(qBound(0.0, definition[key].scalar.toDouble(), 1e9));
    };
    game.applyPostDefinition(definition["post_definition"].text());
    mergeNumber("DEEPNESS_LIMIT", game.deepnessLimit);
    mergeNumber("herd_sense", game.herdSense);
    mergeMatrix(game, definition["interact"]);
    for (const jwon::Value& habits : definition["cols"].members()) {
        const std::optional<Breed> breed = Breed::named(habits.key);
        if (breed && habits["pass"].exists())
            game.passesEveryone[breed->index()] = habits["pass"].scalar.toBool();
        if (breed && habits["block"].exists())
            game.blocksEveryone[breed->index()] = habits["block"].scalar.toBool();
    }
}

Listing listingOf(const jwon::Value& entry, const QString& albumKey) {
    if (entry.at({"ref", "link", "link"}).exists())
        return {entry["ckey"].text(), {}};
    const jwon::Value& folder = entry.at({"ref", "folder"});
    return {entry["ckey"].text(),
            QDir::cleanPath(QString("def/albums/%1/collections/%2/%3")
                                .arg(folder["akey"].text(albumKey), folder["ckey"].text("default"),
                                     folder["fkey"].text("maps.txt")))};
}

} // namespace

std::vector<std::pair<QString, const jwon::Value*>> gamesIn(const jwon::Value& top) {
    if (top["interact"].exists() && !top["games"].exists() && !top["albums"].exists() && !top["collection"].exists())
        return {{"game", &top}};
    std::vector<std::pair<QString, const jwon::Value*>> games;
    for (const jwon::Value& game : top["games"].members())
        games.emplace_back(game.key, &game);
    return games;
}

Catalogue Catalogue::builtIn() {
    static const Catalogue catalogue = [] {
        linkColorbanResources();
        Catalogue read;
        for (const char* name : {":/colorban/games.jwon", ":/colorban/albums.jwon"})
            read.add(std::make_shared<jwon::Envelope>(jwon::readEnvelope(readBytes(name).value())), {});
        for (QHash<QString, Definition>* table : {&read.m_games, &read.m_albums}) {
            for (Definition& definition : *table)
                definition.builtIn = true;
        }
        return read;
    }();
    return catalogue;
}

void Catalogue::add(const std::shared_ptr<const jwon::Envelope>& envelope, const QString& file) {
    const auto define = [&](QHash<QString, Definition>& table, QStringList& keys, const QString& key,
                            const jwon::Value* value) {
        if (!table.contains(key))
            keys << key;
        if (!table.value(key).builtIn)
            table.insert(key, {{envelope, value}, file});
    };
    for (const auto& [key, value] : gamesIn(envelope->top))
        define(m_games, m_gameKeys, key, value);
    for (const jwon::Value& album : envelope->top["albums"].members())
        define(m_albums, m_albumKeys, album.key, &album);
}

QString tooManyBases(const QString& gameKey) {
    return Tr::tr("The game “%1” has more bases than the limit of %2.").arg(gameKey, QString::number(limits::kNesting));
}

Result<std::vector<Definition>> Catalogue::lineage(const QString& gameKey) const {
    std::vector<Definition> line;
    QStringList seen;
    for (QString key = gameKey; !seen.contains(kRootGame); key = (*line.front().value)["basekey"].text(kRootGame)) {
        if (!m_games.contains(key))
            return failure(Tr::tr("There is no game “%1”.").arg(key));
        if (seen.contains(key))
            return failure(Tr::tr("The game “%1” is based on itself.").arg(key));
        if (seen.size() >= limits::kNesting)
            return failure(tooManyBases(gameKey));
        seen << key;
        line.insert(line.begin(), m_games.value(key));
    }
    return line;
}

Result<Game> Catalogue::game(const QString& key) const {
    return lineage(key).map([&](const std::vector<Definition>& line) {
        Game game{.key = key, .name = (*line.back().value)["nam"].text(key)};
        for (const Definition& definition : line)
            mergeGame(game, *definition.value);
        return game;
    });
}

std::optional<Album> Catalogue::album(const QString& key) const {
    if (!m_albums.contains(key)) {
        if (!m_games.contains(key))
            return std::nullopt;
        return Album{key, (*m_games.value(key).value)["nam"].text(key), key};
    }
    const Definition definition = m_albums.value(key);
    const jwon::Value& value = *definition.value;
    Album album{key,
                value["album_name"].text(key),
                value["gkey"].text(key),
                value.at({"ref", "env", "dress_akey"}).text(),
                {},
                definition};
    for (const jwon::Value& entry : value["collections"].items)
        album.collections.push_back(listingOf(entry, key));
    return album;
}

Game builtInGame(const QString& key) {
    return Catalogue::builtIn().game(key).value();
}

} // namespace triptych::colorban
