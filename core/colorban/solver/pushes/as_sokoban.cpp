#include "core/colorban/solver/pushes/as_sokoban.h"

#include <algorithm>
#include <set>

namespace triptych::colorban::solver {
namespace {

/// The tables of a push search grow with the square of the floor, and its steps with the floor times the boxes.
constexpr std::size_t kMostFloorCells = 6000;
constexpr std::size_t kMostCellsTimesBoxes = 1'000'000;

// The cells that the hero could walk to if there were no boxes, in order. Empty if they are too many.
std::vector<int> floorOf(const Engine& engine, int hero) {
    std::vector<int> cells{engine.positions()[hero]};
    std::vector<bool> seen(engine.cellCount());
    seen[cells.front()] = true;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells.size() > kMostFloorCells)
            return {};
        for (const Direction direction : kDirections) {
            const int next = cells[i] + engine.offset(direction);
            if (engine.admits(next, engine.breedOf(hero)) && !seen[next]) {
                seen[next] = true;
                cells.push_back(next);
            }
        }
    }
    std::ranges::sort(cells);
    return cells;
}

// Whether boxes of this breed are pushed over just the hero's floor, to just the level's targets.
bool isSokobanBox(const Engine& engine, const SokobanLevel& level, Breed hero, Breed box, Breed firstBox) {
    const auto fits = [&](int cell) {
        const auto agreesWithHero = [&](Direction direction) {
            const int next = cell + engine.offset(direction);
            return engine.admits(next, box) == engine.admits(next, hero);
        };
        return engine.isHome(cell, box) == engine.isHome(cell, firstBox) &&
               std::ranges::all_of(kDirections, agreesWithHero);
    };
    return engine.game().outcome(hero, box) == Interaction::Push && std::ranges::all_of(level.boardCells, fits);
}

std::optional<SokobanLevel> pushingLevel(const Engine& engine) {
    if (engine.heroes().size() != 1 || engine.game().herdSense > 0 || engine.game().deepnessLimit != 1)
        return std::nullopt;
    const int hero = engine.heroes().front();
    const Breed heroBreed = engine.breedOf(hero);
    SokobanLevel level{.boardCells = floorOf(engine, hero)};
    const auto floorCellOf = [&level](int cell) {
        const auto found = std::ranges::lower_bound(level.boardCells, cell);
        return found != level.boardCells.end() && *found == cell ? FloorCell(found - level.boardCells.begin())
                                                                 : level.wall();
    };

    std::set<int> breeds;
    int homesNeeded = engine.homesToWin();
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        const int cell = engine.positions()[mover];
        if (floorCellOf(cell) == level.wall()) {
            homesNeeded -= engine.isHome(cell, engine.breedOf(mover));
        } else if (mover != hero) {
            level.boxes.push_back(floorCellOf(cell));
            breeds.insert(engine.breedOf(mover).index());
        }
    }
    if (breeds.empty() || level.boardCells.size() * level.boxes.size() > kMostCellsTimesBoxes ||
        !engine.admits(engine.positions()[hero], heroBreed))
        return std::nullopt;

    const Breed firstBox = Breed::fromIndex(*breeds.begin());
    level.hero = floorCellOf(engine.positions()[hero]);
    for (const int cell : level.boardCells) {
        if (engine.isHome(cell, heroBreed))
            level.heroTargets.push_back(floorCellOf(cell));
        if (engine.isHome(cell, firstBox))
            level.targets.push_back(floorCellOf(cell));
        auto& next = level.next.emplace_back();
        for (int side = 0; side < kSides; ++side)
            next[side] = floorCellOf(cell + engine.offset(kDirections[side]));
    }
    level.next.emplace_back().fill(level.wall());

    const auto fits = [&](int box) { return isSokobanBox(engine, level, heroBreed, Breed::fromIndex(box), firstBox); };
    const std::size_t packed = std::min(level.boxes.size(), level.targets.size());
    if (packed == 0 || int(packed) + !level.heroTargets.empty() != homesNeeded || !std::ranges::all_of(breeds, fits))
        return std::nullopt;
    return level;
}

} // namespace

std::optional<SokobanLevel> asSokoban(const Engine& engine) {
    std::optional<SokobanLevel> level = pushingLevel(engine);
    return level && level->spareBoxes() == 0 && level->heroTargets.empty() ? level : std::nullopt;
}

std::optional<SokobanLevel> asSokobanInRows(const Engine& engine) {
    std::optional<SokobanLevel> level = pushingLevel(engine);
    if (!level)
        return std::nullopt;
    QRect frame;
    for (const int cell : level->boardCells)
        frame |= QRect(engine.pointOf(cell), QSize(1, 1));
    // Each row ends in a wall, so that a step to the side never leads into the next row.
    level->stride = frame.width() + 1;
    const auto numberOf = [&](int boardCell) {
        const QPoint point = engine.pointOf(boardCell) - frame.topLeft();
        return point.y() * level->stride + point.x();
    };
    const int size = numberOf(level->boardCells.back()) + 1;
    if (size > SokobanLevel::kMostCellsInRows)
        return std::nullopt;

    const std::vector<int> floor = std::exchange(level->boardCells, std::vector(size, SokobanLevel::kNoFloor));
    const FloorCell wall = level->wall();
    const auto next = std::exchange(level->next, std::vector(size + 1, std::array{wall, wall, wall, wall}));
    const auto renumber = [&](FloorCell cell) { return cell < floor.size() ? FloorCell(numberOf(floor[cell])) : wall; };
    for (std::size_t cell = 0; cell < floor.size(); ++cell) {
        level->boardCells[numberOf(floor[cell])] = floor[cell];
        std::ranges::transform(next[cell], level->next[numberOf(floor[cell])].begin(), renumber);
    }
    for (std::vector<FloorCell>* cells : {&level->boxes, &level->targets, &level->heroTargets})
        std::ranges::transform(*cells, cells->begin(), renumber);
    level->hero = renumber(level->hero);
    return level;
}

} // namespace triptych::colorban::solver
