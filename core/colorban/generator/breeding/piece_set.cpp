#include "core/colorban/generator/breeding/piece_set.h"

#include "core/colorban/albums/catalogue.h"

#include <algorithm>
#include <bit>

namespace triptych::colorban::generator {
namespace {

// These make a set's merit. One more kind of interaction is worth a second hero, who makes the search far slower. It is
// not worth black pieces among coloured ones, which confuse.
constexpr int kSpecialMerit = 4;
constexpr int kPushMerit = 3;
constexpr int kSecondHeroCost = 2;
constexpr int kMixedBlackCost = 5;

/// More kinds of coloured wall and ground would only clutter a small room.
constexpr size_t kMostScenery = 2;

/// `colours` has one bit for each colour.
std::vector<Breed> breedsIn(Race race, unsigned colours) {
    std::vector<Breed> breeds;
    for (int colour = 0; colour < kColours; ++colour) {
        if ((colours >> colour & 1) != 0)
            breeds.push_back(Breed::of(race, colour));
    }
    return breeds;
}

bool canMove(const Game& game, Breed hero, Breed box) {
    using enum Interaction;
    const Interaction outcome = game.outcome(hero, box);
    return outcome == Push || outcome == Pull || outcome == Swap || outcome == Leap;
}

bool movesAllBoxes(const Game& game, const PieceSet& pieces) {
    return std::ranges::all_of(pieces.boxes, [&](Breed box) {
        return std::ranges::any_of(pieces.heroes, [&](Breed hero) { return canMove(game, hero, box); });
    });
}

bool hasIdleHero(const Game& game, const PieceSet& pieces) {
    return std::ranges::any_of(pieces.heroes, [&](Breed hero) {
        if (std::ranges::none_of(pieces.boxes, [&](Breed box) { return canMove(game, hero, box); }))
            return true;
        PieceSet rest = pieces;
        std::erase(rest.heroes, hero);
        return movesAllBoxes(game, rest) && interactionsAmong(game, rest) == interactionsAmong(game, pieces);
    });
}

std::vector<Breed> sceneryFor(const Game& game, const PieceSet& pieces) {
    static const Game usual = builtInGame(kDefaultAlbum);
    std::vector<Breed> scenery;
    for (int index = Breed{Race::Wall}.index(); index < kBreeds && scenery.size() < kMostScenery; ++index) {
        const Breed met = Breed::fromIndex(index);
        const auto differs = [&](Breed mover) { return game.outcome(mover, met) != usual.outcome(mover, met); };
        if (met.colour != kBlack &&
            (std::ranges::any_of(pieces.heroes, differs) || std::ranges::any_of(pieces.boxes, differs)))
            scenery.push_back(met);
    }
    return scenery;
}

int meritOf(const Game& game, const PieceSet& pieces) {
    const auto isMixed = [](const std::vector<Breed>& race) { return race.size() > 1 && race[0].colour == kBlack; };
    int merit = isMixed(pieces.boxes) || isMixed(pieces.heroes) ? -kMixedBlackCost : 0;
    for (const Interaction kind : interactionsAmong(game, pieces))
        merit += kind == Interaction::Push ? kPushMerit : kSpecialMerit;
    return merit + (sceneryFor(game, pieces).empty() ? 0 : kSpecialMerit);
}

/// Tells whether the game's pieces are black by tradition.
bool isBlackGame(const Game& game) {
    return game.key.contains("sokoban") || game.key.contains("boximaze");
}

/// Returns all sets of that many colours, as bits. Those that look most usual in the game come first.
std::vector<unsigned> colourSets(const Game& game, int colours) {
    std::vector<unsigned> sets;
    for (unsigned set = 1; set < 1U << kColours; ++set) {
        if (std::popcount(set) == colours)
            sets.push_back(set);
    }
    if (colours > 1 || !isBlackGame(game))
        std::ranges::stable_partition(sets, [](unsigned set) { return (set >> kBlack & 1) == 0; });
    return sets;
}

struct RatedSet {
    PieceSet pieces;
    int merit = 0;
};

/// Returns the best set with one box of each of that many colours.
std::optional<RatedSet> bestSet(const Game& game, int heroes, int colours) {
    std::optional<RatedSet> best;
    const std::vector<unsigned> heroSets = colourSets(game, heroes);
    for (const unsigned boxColours : colourSets(game, colours)) {
        PieceSet pieces{.boxes = breedsIn(Race::Box, boxColours)};
        for (const unsigned heroColours : heroSets) {
            pieces.heroes = breedsIn(Race::Hero, heroColours);
            if (!movesAllBoxes(game, pieces))
                continue;
            const int merit = meritOf(game, pieces);
            if ((!best || merit > best->merit) && !hasIdleHero(game, pieces))
                best = RatedSet{pieces, merit};
        }
    }
    return best;
}

/// Returns the best set with one hero or two. Where one black hero and two coloured ones do the same, it returns both
/// sets. More heroes are a last resort.
std::vector<RatedSet> bestSets(const Game& game, int colours) {
    std::vector<RatedSet> sets;
    for (int heroes = 1; heroes <= 2 || (sets.empty() && heroes <= colours); ++heroes) {
        const std::optional<RatedSet> set = bestSet(game, heroes, colours);
        if (!set)
            continue;
        const int merit = set->merit - (heroes > 1 ? kSecondHeroCost : 0);
        if (sets.empty() || merit > sets.front().merit)
            sets = {{set->pieces, merit}};
        else if (set->merit >= sets.front().merit && sets.front().pieces.heroes.front().colour == kBlack)
            sets.push_back({set->pieces, merit});
    }
    return sets;
}

std::vector<RatedSet> bestSetsInFewestColours(const Game& game, int boxes) {
    // Three colours show all that any built-in game has, and a herd takes two boxes of one colour.
    const int mostColours = std::clamp(game.herdSense > 0 ? boxes - 1 : boxes, 1, 3);
    // Colours are all that tells Colorban from Sokoban.
    const int fewestColours = game.key == kDefaultAlbum ? std::min(2, mostColours) : 1;
    std::vector<RatedSet> best;
    for (int colours = fewestColours; colours <= mostColours; ++colours) {
        std::vector<RatedSet> sets = bestSets(game, colours);
        if (!sets.empty() && (best.empty() || sets.front().merit > best.front().merit))
            best = std::move(sets);
    }
    return best;
}

/// Adds the scenery, and more boxes of each colour in turn.
PieceSet completed(PieceSet pieces, const Game& game, int boxes) {
    pieces.scenery = sceneryFor(game, pieces);
    for (size_t repeated = 0; std::ssize(pieces.boxes) < boxes; ++repeated) {
        const Breed box = pieces.boxes[repeated];
        pieces.boxes.push_back(box);
    }
    return pieces;
}

} // namespace

std::vector<Interaction> interactionsAmong(const Game& game, const PieceSet& pieces) {
    std::vector<Interaction> kinds;
    for (const Breed hero : pieces.heroes) {
        for (const Breed box : pieces.boxes) {
            const Interaction kind = game.outcome(hero, box);
            if (kind != Interaction::Block && kind != Interaction::Pass && std::ranges::count(kinds, kind) == 0)
                kinds.push_back(kind);
        }
    }
    std::ranges::sort(kinds);
    return kinds;
}

std::vector<PieceSet> choosePieceSets(const Game& game, int boxes, int colours) {
    std::vector<PieceSet> sets;
    for (const RatedSet& set : colours > 0 ? bestSets(game, colours) : bestSetsInFewestColours(game, boxes))
        sets.push_back(completed(set.pieces, game, boxes));
    return sets;
}

std::optional<PieceSet> loneHeroSet(const Game& game, int boxes, int colours) {
    const std::optional<RatedSet> set = bestSet(game, 1, std::max(colours, 1));
    return set ? std::optional(completed(set->pieces, game, boxes)) : std::nullopt;
}

} // namespace triptych::colorban::generator
