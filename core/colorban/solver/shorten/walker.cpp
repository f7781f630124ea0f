#include "core/colorban/solver/shorten/walker.h"

#include <limits>

namespace triptych::colorban::solver {

Walker::Walker(const SokobanLevel& level, std::span<const FloorCell> boxes)
    : m_level(level), m_steps(level.size() + 1, kUnseen), m_queue(level.size() + 1),
      m_touches(kSides * level.size() + 1) {
    m_steps[level.wall()] = kWall;
    for (const FloorCell box : boxes)
        toggle(box);
}

// Most of a shortening is spent here. Each neighbour is written down and then kept or not, since a branch on what a
// cell holds cannot be predicted.
void Walker::walk(FloorCell from, FloorCell goal, int beyond) {
    forget();
    std::uint16_t* const steps = m_steps.data();
    FloorCell* const queue = m_queue.data();
    Touch* const touches = m_touches.data();
    int reached = 1;
    int touchCount = 0;
    int most = std::numeric_limits<int>::max();
    queue[0] = from;
    steps[from] = 0;
    for (int head = 0; head < reached && steps[queue[head]] <= most; ++head) {
        const FloorCell cell = queue[head];
        const std::uint16_t further = steps[cell] + 1;
        if (cell == goal)
            most = steps[cell] + beyond;
        const std::array<FloorCell, kSides> neighbours = m_level.next[cell];
#pragma GCC unroll 4
        for (int side = 0; side < kSides; ++side) {
            const FloorCell next = neighbours[side];
            const std::uint16_t found = steps[next];
            const int isNew = int(found == kUnseen);
            steps[next] = found + (-isNew & (further - kUnseen));
            queue[reached] = next;
            reached += isNew;
            touches[touchCount] = {cell, std::uint16_t(side)};
            touchCount += int(found == kBox);
        }
    }
    m_reached = reached;
    m_touchCount = touchCount;
}

void Walker::forget() {
    for (int index = 0; index < m_reached; ++index)
        m_steps[m_queue[index]] = kUnseen;
    m_reached = 0;
    m_touchCount = 0;
}

} // namespace triptych::colorban::solver
