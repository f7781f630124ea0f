#include "core/colorban/identity/areas.h"

#include <algorithm>

namespace triptych::colorban {

std::vector<int> activeCells(const Engine& engine) {
    const Game& game = engine.game();
    // A jump at the end of a chain can cross a wall, and a herd can follow its leader from behind one.
    const bool crossesWalls = game.deepnessLimit > 1 && game.uses(Interaction::Jump);
    std::vector<int> starts;
    for (int cell = 0; cell < engine.cellCount(); ++cell) {
        const int mover = engine.moverAt(cell);
        if (engine.isInPlay(cell) && crossesWalls) {
            starts.push_back(cell);
        } else if (mover != Engine::kNobody) {
            const auto leadsIn = [&](Direction direction) { return engine.isInPlay(cell + engine.offset(direction)); };
            const bool mayStart =
                engine.breedOf(mover).race == Race::Hero || (game.herdSense > 0 && engine.isInPlay(cell));
            if (mayStart && (engine.isInPlay(cell) || std::ranges::any_of(kDirections, leadsIn)))
                starts.push_back(cell);
        }
    }
    return cellsConnectedTo(engine, std::move(starts), [](int) { return true; });
}

std::vector<int> walkingArea(const Engine& engine, int hero) {
    return cellsConnectedTo(engine, {engine.positions()[hero]}, [&](int cell) {
        const int mover = engine.moverAt(cell);
        return engine.admits(cell, engine.breedOf(hero)) &&
               (mover == Engine::kNobody || engine.breedOf(mover).race == Race::Hero);
    });
}

} // namespace triptych::colorban
