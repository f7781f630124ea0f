#include "core/colorban/solver/pushes/maze_of.h"

#include <algorithm>
#include <set>

namespace triptych::colorban::solver {
namespace {

/// The tables of a push search grow with the square of the floor, and its steps with the floor times the boxes.
constexpr std::size_t kLargestMaze = 6000;
constexpr std::size_t kMostSpotsTimesBoxes = 1'000'000;

// The cells that the hero could walk to if there were no boxes, in order. Empty if they are too many.
std::vector<int> floorOf(const Engine& engine, int hero) {
    std::vector<int> cells{engine.positions()[hero]};
    std::set<int> seen{cells.front()};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells.size() > kLargestMaze)
            return {};
        for (const Direction direction : kDirections) {
            const int next = cells[i] + engine.offset(direction);
            if (engine.admits(next, engine.breedOf(hero)) && seen.insert(next).second)
                cells.push_back(next);
        }
    }
    return {seen.begin(), seen.end()};
}

// Whether boxes of this breed are pushed over just the hero's floor, to just the maze's targets.
bool isSokobanBox(const Engine& engine, const Maze& maze, Breed hero, Breed box, Breed firstBox) {
    const auto fits = [&](int cell) {
        const auto agreesWithHero = [&](Direction direction) {
            const int next = cell + engine.offset(direction);
            return engine.admits(next, box) == engine.admits(next, hero);
        };
        return engine.isHome(cell, box) == engine.isHome(cell, firstBox) &&
               std::ranges::all_of(kDirections, agreesWithHero);
    };
    return engine.game().outcome(hero, box) == Interaction::Push && std::ranges::all_of(maze.cells, fits);
}

} // namespace

std::optional<Maze> mazeOf(const Engine& engine) {
    if (engine.heroes().size() != 1 || engine.game().herdSense > 0 || engine.game().deepnessLimit != 1)
        return std::nullopt;
    const int hero = engine.heroes().front();
    const Breed heroBreed = engine.breedOf(hero);
    Maze maze{.cells = floorOf(engine, hero)};
    const auto spotOf = [&maze](int cell) {
        const auto found = std::ranges::lower_bound(maze.cells, cell);
        return found != maze.cells.end() && *found == cell ? Spot(found - maze.cells.begin()) : maze.wall();
    };

    std::set<int> breeds;
    int homesNeeded = engine.homesToWin();
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        const int cell = engine.positions()[mover];
        if (spotOf(cell) == maze.wall()) {
            homesNeeded -= engine.isHome(cell, engine.breedOf(mover));
        } else if (mover != hero) {
            maze.boxes.push_back(spotOf(cell));
            breeds.insert(engine.breedOf(mover).index());
        }
    }
    if (breeds.empty() || maze.cells.size() * maze.boxes.size() > kMostSpotsTimesBoxes ||
        !engine.admits(engine.positions()[hero], heroBreed))
        return std::nullopt;

    const Breed firstBox = Breed::fromIndex(*breeds.begin());
    maze.hero = spotOf(engine.positions()[hero]);
    for (const int cell : maze.cells) {
        if (engine.isHome(cell, heroBreed))
            return std::nullopt;
        if (engine.isHome(cell, firstBox))
            maze.targets.push_back(spotOf(cell));
        auto& next = maze.next.emplace_back();
        for (int side = 0; side < kSides; ++side)
            next[side] = spotOf(cell + engine.offset(kDirections[side]));
    }
    maze.next.emplace_back().fill(maze.wall());

    const auto fits = [&](int box) { return isSokobanBox(engine, maze, heroBreed, Breed::fromIndex(box), firstBox); };
    if (std::ssize(maze.boxes) != homesNeeded || std::ssize(maze.targets) != homesNeeded ||
        !std::ranges::all_of(breeds, fits))
        return std::nullopt;
    return maze;
}

} // namespace triptych::colorban::solver
