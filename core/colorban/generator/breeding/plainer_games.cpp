#include "core/colorban/generator/breeding/plainer_games.h"

#include "core/colorban/albums/catalogue.h"

#include <algorithm>

namespace triptych::colorban::generator {
namespace {

Game withReplaced(Game game, Interaction kind, Interaction replacement) {
    for (auto& row : game.matrix)
        std::replace(row.begin(), row.begin() + kMoverBreeds, kind, replacement);
    return game;
}

/// Tells whether two of the boxes stand in that relation.
template <typename Relation>
bool hasPairOfBoxes(const PieceSet& pieces, const Relation& relation) {
    for (const Breed& one : pieces.boxes) {
        if (std::ranges::any_of(pieces.boxes,
                                [&](const Breed& other) { return &one != &other && relation(one, other); }))
            return true;
    }
    return false;
}

/// Returns the game in which the scenery stops all that it stops in Colorban.
Game withUsualScenery(Game game, const PieceSet& pieces) {
    const Game usual = builtInGame(kDefaultAlbum);
    for (const Breed met : pieces.scenery) {
        for (const std::vector<Breed>* movers : {&pieces.heroes, &pieces.boxes}) {
            for (const Breed mover : *movers) {
                if (game.outcome(mover, met) == Interaction::Pass && usual.outcome(mover, met) == Interaction::Block) {
                    game.passesEveryone[met.index()] = false;
                    game.entry(mover, met) = Interaction::Block;
                }
            }
        }
    }
    return game;
}

std::vector<Interaction> specialKindsOf(const Game& game, const PieceSet& pieces) {
    std::vector<Interaction> kinds = interactionsAmong(game, pieces);
    std::erase(kinds, Interaction::Push);
    return kinds;
}

Game withoutHerds(Game game, const PieceSet& pieces) {
    if (hasPairOfBoxes(pieces, std::equal_to()))
        game.herdSense = 0;
    return game;
}

Game withoutChains(Game game, const PieceSet& pieces) {
    const auto pushes = [&](Breed one, Breed other) { return game.outcome(one, other) == Interaction::Push; };
    if (hasPairOfBoxes(pieces, pushes) && std::ranges::count(interactionsAmong(game, pieces), Interaction::Push) > 0)
        game.deepnessLimit = std::min(game.deepnessLimit, 1);
    return game;
}

void addIfNew(std::vector<Game>& games, const Game& plainer, const Game& game) {
    if (plainer != game && std::ranges::count(games, plainer) == 0)
        games.push_back(plainer);
}

} // namespace

std::vector<Game> plainestGames(const Game& game, const PieceSet& pieces) {
    std::vector<Game> games;
    for (const Interaction replacement : {Interaction::Block, Interaction::Push}) {
        Game plainest = withoutChains(withoutHerds(game, pieces), pieces);
        for (const Interaction kind : specialKindsOf(game, pieces))
            plainest = withReplaced(plainest, kind, replacement);
        addIfNew(games, plainest, game);
    }
    return games;
}

std::vector<Game> plainerGames(const Game& game, const PieceSet& pieces) {
    std::vector<Game> games = plainestGames(game, pieces);
    for (const Interaction kind : specialKindsOf(game, pieces))
        addIfNew(games, withReplaced(game, kind, Interaction::Block), game);
    addIfNew(games, withoutHerds(game, pieces), game);
    addIfNew(games, withoutChains(game, pieces), game);
    addIfNew(games, withUsualScenery(game, pieces), game);
    return games;
}

} // namespace triptych::colorban::generator
