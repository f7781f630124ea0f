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

/// A position that the search of one box's ways has come to.
struct Shifted {
    std::vector<int> positions;
    BoxLeg leg;
    int before = -1;
};

std::optional<BoxLeg> shiftBox(Engine& position, Move move, int box, BoxMove how, qsizetype& visits) {
    const int from = position.positions()[box];
    const int step = position.offset(move.direction);
    if (!position.admits(from + step, position.breedOf(box)))
        return std::nullopt;
    std::optional<Moves> way = walk(position, move.hero, how == BoxMove::Push ? from - step : from + step, visits);
    if (!way || position.positions()[box] != from)
        return std::nullopt;
    const bool shifted = how == BoxMove::Pull ? moveBackward(position, move, true)
                                              : position.moverAt(from + step) == Engine::kNobody &&
                                                    position.move(move) && position.met() == box;
    return shifted ? std::optional(BoxLeg{std::move(*way), move}) : std::nullopt;
}

/// Returns the positions in the order of their number of shifts. It stops after the first with the box on `goal`.
std::vector<Shifted> searchShifts(Engine& position, int hero, int box, int goal, BoxMove how) {
    std::vector<Shifted> found{{{position.positions().begin(), position.positions().end()}}};
    QSet<std::pair<int, int>> seen;
    qsizetype visits = 0;
    for (int next = 0; next < std::ssize(found) && visits < kMostVisits; ++next) {
        const int from = found[next].positions[box];
        if (from == goal) {
            found.resize(next + 1);
            break;
        }
        for (const Direction direction : kDirections) {
            const std::pair shift{from + position.offset(direction), from};
            if (seen.contains(shift))
                continue;
            position.setPositions(found[next].positions);
            visits += position.moverCount();
            if (std::optional<BoxLeg> leg = shiftBox(position, {hero, direction}, box, how, visits)) {
                seen.insert(shift);
                found.push_back({{position.positions().begin(), position.positions().end()}, std::move(*leg), next});
            }
        }
    }
    return found;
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

std::optional<std::vector<BoxLeg>> boxRoute(Engine position, int hero, int box, QPoint to, BoxMove how) {
    const std::vector<Shifted> found = searchShifts(position, hero, box, position.cellAt(to), how);
    const auto end =
        std::ranges::find(found, position.cellAt(to), [box](const Shifted& each) { return each.positions[box]; });
    if (end == found.end())
        return std::nullopt;
    std::vector<BoxLeg> legs;
    for (const Shifted* each = &*end; each->before >= 0; each = &found[each->before])
        legs.push_back(each->leg);
    std::ranges::reverse(legs);
    return legs;
}

std::optional<Moves> pushRoute(Engine position, int hero, int box, QPoint to) {
    const std::optional<std::vector<BoxLeg>> legs = boxRoute(std::move(position), hero, box, to, BoxMove::Push);
    if (!legs)
        return std::nullopt;
    Moves moves;
    for (const BoxLeg& leg : *legs) {
        moves.insert(moves.end(), leg.walk.begin(), leg.walk.end());
        moves.push_back(leg.shift);
    }
    return moves;
}

std::vector<QPoint> boxReach(Engine position, int hero, int box, BoxMove how) {
    QSet<int> seen{position.positions()[box]};
    std::vector<QPoint> cells;
    for (const Shifted& each : searchShifts(position, hero, box, -1, how)) {
        if (!seen.contains(each.positions[box]))
            cells.push_back(position.pointOf(*seen.insert(each.positions[box])));
    }
    return cells;
}

bool moveBackward(Engine& position, Move move, bool pulling) {
    const std::vector<int> later(position.positions().begin(), position.positions().end());
    const int from = later[move.hero];
    const int step = position.offset(move.direction);
    const int box = pulling ? position.moverAt(from - step) : Engine::kNobody;
    if (!canWalkOn(position, move.hero, from + step))
        return false;
    if (pulling && (box == Engine::kNobody || !position.admits(from, position.breedOf(box))))
        return false;
    std::vector<int> earlier = later;
    earlier[move.hero] = from + step;
    if (pulling)
        earlier[box] = from;
    // The rules themselves are asked, so that colours, herds and all else hold with no code here.
    position.setPositions(earlier);
    const bool leadsBack =
        position.move({move.hero, opposite(move.direction)}) && std::ranges::equal(position.positions(), later);
    position.setPositions(leadsBack ? earlier : later);
    return leadsBack;
}

} // namespace triptych::colorban
