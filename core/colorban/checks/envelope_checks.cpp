#include "core/colorban/checks/checks.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

Span headOf(const jwon::Value& member) {
    return member.key.isEmpty() ? Span{member.span.begin, member.inside}
                                : Span{member.begin, std::max(member.begin, member.span.begin)};
}

void checkBreedKey(const jwon::Value& member, Problems& problems) {
    if (!Breed::named(member.key))
        problems.push_back(
            warning("unknown-breed", Tr::tr("“%1” is no breed, such as box_a.").arg(member.key), headOf(member)));
}

void checkRules(const jwon::Value& game, Problems& problems) {
    const jwon::Value& post = game["post_definition"];
    if (!post.text().isEmpty() && !postDefinitionNames().contains(post.text()))
        problems.push_back(error("bad-rule",
                                 Tr::tr("There is no post_definition “%1”. There are: %2.")
                                     .arg(post.text(), postDefinitionNames().join(", ")),
                                 post.span));
    for (const char* key : {"DEEPNESS_LIMIT", "herd_sense"}) {
        bool isWhole = false;
        if (game[key].exists() && (game[key].scalar.toLongLong(&isWhole) < 0 || !isWhole))
            problems.push_back(
                error("bad-rule", Tr::tr("%1 takes a whole number, 0 or more.").arg(key), game[key].span));
    }
    for (const jwon::Value& habits : game["cols"].members())
        checkBreedKey(habits, problems);
    for (const jwon::Value& row : game["interact"].members()) {
        checkBreedKey(row, problems);
        for (const jwon::Value& entry : row.members()) {
            checkBreedKey(entry, problems);
            if (!interactionNamed(entry.text()))
                problems.push_back(
                    error("bad-rule", Tr::tr("An entry is push, pull, swap, leap, jump, pass or block."), entry.span));
        }
    }
}

Problem builtInProblem(const QString& key, const jwon::Value& definition) {
    return warning("built-in-key",
                   Tr::tr("The game keeps its own “%1”, and ignores this one. Give it another key.").arg(key),
                   headOf(definition));
}

void checkGame(const Catalogue& catalogue, const QString& key, const jwon::Value& definition, Problems& problems) {
    if (catalogue.gameDefinition(key).builtIn) {
        problems.push_back(builtInProblem(key, definition));
        return;
    }
    checkRules(definition, problems);
    const Result<Game> game = catalogue.game(key);
    if (!game)
        problems.push_back(pastLimit(error("bad-basekey", game.error(), definition["basekey"].span),
                                     game.error() == tooManyBases(key)));
    else if (game->herdSense > 0 ||
             (game->deepnessLimit > 1 && (game->uses(Interaction::Pull) || game->uses(Interaction::Swap))))
        problems.push_back(warning("unsure-rules",
                                   Tr::tr("With herding, or with pull or swap and a limit above 1, the original game "
                                          "may play a home-made game otherwise."),
                                   headOf(definition)));
}

void checkAlbum(const Catalogue& catalogue, const jwon::Value& definition, Problems& problems) {
    const Album album = catalogue.album(definition.key).value();
    if (album.definition.builtIn) {
        problems.push_back(builtInProblem(definition.key, definition));
        return;
    }
    if (!catalogue.gameDefinition(album.gameKey).value)
        problems.push_back(error("unknown-game",
                                 Tr::tr("There is no game “%1”. Name this album's game with gkey.").arg(album.gameKey),
                                 definition["gkey"].exists() ? definition["gkey"].span : headOf(definition)));
    if (!album.dressAlbum.isEmpty() && !catalogue.album(album.dressAlbum))
        problems.push_back(error("unknown-album", Tr::tr("There is no album “%1”.").arg(album.dressAlbum),
                                 definition.at({"ref", "env", "dress_akey"}).span));
}

} // namespace

Problems checkEnvelope(const CollectionSnapshot& snapshot) {
    const jwon::Envelope& envelope = *snapshot.collection().envelope();
    const Catalogue& catalogue = snapshot.catalogue();
    Problems problems = envelope.problems;
    for (const auto& [key, definition] : gamesIn(envelope.top))
        checkGame(catalogue, key, *definition, problems);
    for (const jwon::Value& album : envelope.top["albums"].members())
        checkAlbum(catalogue, album, problems);

    const std::optional<Album> album = catalogue.album(snapshot.albumKey());
    const Result<Game> game = album ? catalogue.game(album->gameKey) : Game();
    if (!album)
        problems.push_back(error("unknown-album", Tr::tr("There is no album or game “%1”.").arg(snapshot.albumKey()),
                                 namedAlbum(envelope.top).span));
    else if (!game && !hasErrors(problems))
        problems.push_back(error("unknown-game", game.error(), namedAlbum(envelope.top).span));
    return problems;
}

} // namespace triptych::colorban
