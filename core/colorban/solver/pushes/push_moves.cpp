#include "core/colorban/solver/pushes/push_moves.h"

#include "core/colorban/solver/pushes/walk_distances.h"
#include <cassert>

namespace triptych::colorban::solver {

std::vector<CellMove> movesFor(const SokobanLevel& level, std::span<const BoxStep> pushes) {
    std::vector<CellMove> moves;
    Position position(level, level.boxes);
    WalkDistances walk;
    FloorCell hero = level.hero;
    const auto move = [&](int side) {
        moves.push_back({level.boardCells[hero], side});
        hero = level.next[hero][side];
    };
    const auto walkTo = [&](FloorCell goal) {
        if (hero != goal)
            walk.measure(position, goal);
        while (hero != goal) {
            assert(walk.steps(hero) != WalkDistances::kTooFar);
            const auto& next = level.next[hero];
            const auto isNearer = [&](FloorCell cell) { return walk.steps(cell) == walk.steps(hero) - 1; };
            move(int(std::ranges::find_if(next, isNearer) - next.begin()));
        }
    };
    for (const BoxStep& push : pushes) {
        walkTo(level.next[push.from][opposite(push.toward)]);
        position.move(push.from, level.next[push.from][push.toward]);
        move(push.toward);
    }
    if (!level.heroTargets.empty()) {
        walk.measure(position, hero);
        // As an unsigned number, the length of a walk that is too far is the greatest.
        walkTo(std::ranges::min(level.heroTargets, {}, [&](FloorCell cell) { return unsigned(walk.steps(cell)); }));
    }
    return moves;
}

} // namespace triptych::colorban::solver
