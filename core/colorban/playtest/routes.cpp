#include "core/colorban/playtest/routes.h"

#include <QHash>
#include <QSet>

namespace triptych::colorban {
namespace {

/// How many cells the walks of one search may look at. It keeps a drag on a huge board from holding the window.
constexpr qsizetype kMostVisits = 2'000'000;

bool canWalkOn(const Engine& engine, int hero, int cell) {
    return engine.admits(cell, engine.breedOf(hero)) && engine.moverAt(cell) == Engine::kNobody;
}

/// Leaves the hero at the end of the walk.
std::optional<Moves> walk(Engine& engine, int hero, int goal, qsizetype& visits) {
    const int start = engine.positions()[hero];
    if (goal != start && !canWalkOn(engine, hero, goal))
        return std::nullopt;
    QHash<int, Direction> arrivals{{start, Direction::Left}};
    std::vector<int> queue{start};
    for (size_t next = 0; next < queue.size() && !arrivals.contains(goal); ++next) {
        for (const Direction direction : kDirections) {
            const int cell = queue[next] + engine.offset(direction);
            if (canWalkOn(engine, hero, cell) && !arrivals.contains(cell)) {
                arrivals.insert(cell, direction);
                queue.push_back(cell);
            }
        }
    }
    visits += arrivals.size();
    if (!arrivals.contains(goal))
        return std::nullopt;
    Moves moves;
    for (int cell = goal; cell != start; cell -= engine.offset(arrivals[cell]))
        moves.push_back({hero, arrivals[cell]});
    std::ranges::reverse(moves);
    for (const Move move : moves)
        engine.move(move);
    return moves;
}

struct Push {
    std::vector<int> positions;
    Moves moves; ///< from the push before
    int before = -1;
};

Moves movesUpTo(const std::vector<Push>& pushes, int last) {
    Moves moves;
    for (int index = last; index >= 0; index = pushes[index].before)
        moves.insert(moves.begin(), pushes[index].moves.begin(), pushes[index].moves.end());
    return moves;
}

} // namespace

std::optional<Moves> walkRoute(Engine position, int hero, QPoint to) {
    qsizetype visits = 0;
    return walk(position, hero, position.cellAt(to), visits);
}

bool onlyPushes(const Game& game) {
    return std::ranges::none_of(std::array{Interaction::Pull, Interaction::Swap, Interaction::Leap, Interaction::Jump},
                                [&](Interaction other) { return game.uses(other); });
}

std::optional<Moves> pushRoute(Engine position, int hero, int box, QPoint to) {
    std::vector<Push> pushes{{{position.positions().begin(), position.positions().end()}}};
    QSet<std::pair<int, int>> seen;
    qsizetype visits = 0;
    for (int next = 0; next < std::ssize(pushes) && visits < kMostVisits; ++next) {
        const int from = pushes[next].positions[box];
        if (from == position.cellAt(to))
            return movesUpTo(pushes, next);
        for (const Direction direction : kDirections) {
            const int step = position.offset(direction);
            if (seen.contains({from + step, from}))
                continue;
            position.setPositions(pushes[next].positions);
            visits += position.moverCount();
            std::optional<Moves> moves = walk(position, hero, from - step, visits);
            const bool free = position.moverAt(from + step) == Engine::kNobody;
            if (!moves || !free || !position.move({hero, direction}) || position.met() != box)
                continue;
            seen.insert({from + step, from});
            moves->push_back({hero, direction});
            pushes.push_back({{position.positions().begin(), position.positions().end()}, *moves, next});
        }
    }
    return std::nullopt;
}

} // namespace triptych::colorban
