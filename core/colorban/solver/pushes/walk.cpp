#include "core/colorban/solver/pushes/walk.h"

#include <cassert>

namespace triptych::colorban::solver {

void Walk::measure(const Layout& layout, Spot from) {
    m_steps.assign(layout.maze().size() + 1, kTooFar);
    m_steps[from] = 0;
    m_queue.assign(1, from);
    for (std::size_t i = 0; i < m_queue.size(); ++i) {
        const Spot spot = m_queue[i];
        for (const Spot next : layout.maze().next[spot]) {
            if (layout.isFree(next) && m_steps[next] == kTooFar) {
                m_steps[next] = m_steps[spot] + 1;
                m_queue.push_back(next);
            }
        }
    }
}

std::vector<Press> pressesFor(const Maze& maze, std::span<const Shove> pushes) {
    std::vector<Press> presses;
    Layout layout(maze, maze.boxes);
    Walk walk;
    Spot hero = maze.hero;
    const auto press = [&](int side) {
        presses.push_back({maze.cells[hero], side});
        hero = maze.next[hero][side];
    };
    for (const Shove& push : pushes) {
        const Spot behind = maze.next[push.from][opposite(push.toward)];
        if (hero != behind)
            walk.measure(layout, behind);
        while (hero != behind) {
            assert(walk.steps(hero) != Walk::kTooFar);
            const auto& next = maze.next[hero];
            const auto isNearer = [&](Spot spot) { return walk.steps(spot) == walk.steps(hero) - 1; };
            press(int(std::ranges::find_if(next, isNearer) - next.begin()));
        }
        layout.move(push.from, maze.next[push.from][push.toward]);
        press(push.toward);
    }
    return presses;
}

} // namespace triptych::colorban::solver
