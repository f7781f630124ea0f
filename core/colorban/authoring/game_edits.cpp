#include "core/colorban/authoring/game_edits.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// Takes the game's own word on something away, and then says it again only if what is inherited will not do.
Result<Edits> restate(const CollectionSnapshot& snapshot, Site site, const QStringList& member,
                      const jwon::Value& value, const std::function<bool(const Game&)>& holds) {
    const auto holdsIn = [&](const CollectionSnapshot& now) {
        return now.catalogue().game(site.album.gameKey).map(holds).value_or(false);
    };
    EditSequence sequence(snapshot);
    if (holdsIn(snapshot))
        return Edits();
    const QStringList game = makeGameOwn(sequence, site);
    EditSequence inheriting = sequence;
    // An envelope that is one game is known by its "interact".
    inheriting.remove(game + member, game.isEmpty() ? 1 : game.size());
    if (holdsIn(inheriting.snapshot()))
        sequence = inheriting;
    else
        sequence.set(game + member, value);
    refreshRulesTexts(sequence, snapshot);
    return sequence.edits();
}

} // namespace

Result<Edits> setRule(const CollectionSnapshot& snapshot, Site site, Breed mover, Breed met, Interaction interaction) {
    const Result<Game> game = snapshot.catalogue().game(site.album.gameKey);
    if (game && (game->passesEveryone[met.index()] || game->blocksEveryone[met.index()]))
        return failure(
            Tr::tr("This piece treats everyone alike: %1. Let it follow the matrix first.").arg(breedLabel(met)));
    return restate(snapshot, std::move(site), {"interact", mover.name(), met.name()},
                   jwon::Value::of(interactionName(interaction)),
                   [&](const Game& now) { return now.outcome(mover, met) == interaction; });
}

Result<Edits> setHabit(const CollectionSnapshot& snapshot, Site site, Breed breed, Interaction habit) {
    const bool passes = habit == Interaction::Pass;
    const bool blocks = habit == Interaction::Block;
    return restate(snapshot, std::move(site), {"cols", breed.name()},
                   jwon::Value::object({{"pass", jwon::Value::of(passes)}, {"block", jwon::Value::of(blocks)}}),
                   [&](const Game& now) {
                       return now.passesEveryone[breed.index()] == passes &&
                              now.blocksEveryone[breed.index()] == blocks;
                   });
}

Result<Edits> setGameField(const CollectionSnapshot& snapshot, Site site, const QString& field, const QVariant& value) {
    EditSequence sequence(snapshot);
    const QStringList game = makeGameOwn(sequence, site);
    if (value.isValid())
        sequence.set(game + QStringList{field}, value);
    else
        sequence.remove(game + QStringList{field}, game.size());
    if (const Result<Game> after = sequence.snapshot().catalogue().game(site.album.gameKey); !after)
        sequence.apply(failure(after.error()));
    refreshRulesTexts(sequence, snapshot);
    return sequence.edits();
}

bool statesRule(const Catalogue& catalogue, const QString& gameKey, Breed mover, Breed met) {
    const Definition definition = catalogue.gameDefinition(gameKey);
    return definition.value && definition.value->at({"interact", mover.name(), met.name()}).exists();
}

bool playAlike(const Game& one, Game other) {
    other.key = one.key;
    other.name = one.name;
    return one == other;
}

} // namespace triptych::colorban
