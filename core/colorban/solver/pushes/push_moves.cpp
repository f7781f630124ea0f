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
    for (const BoxStep& push : pushes) {
        const FloorCell behind = level.next[push.from][opposite(push.toward)];
        if (hero != behind)
            walk.measure(position, behind);
        while (hero != behind) {
            assert(walk.steps(hero) != WalkDistances::kTooFar);
            const auto& next = level.next[hero];
            const auto isNearer = [&](FloorCell cell) { return walk.steps(cell) == walk.steps(hero) - 1; };
            move(int(std::ranges::find_if(next, isNearer) - next.begin()));
        }
        position.move(push.from, level.next[push.from][push.toward]);
        move(push.toward);
    }
    return moves;
}

} // namespace triptych::colorban::solver
