#include "core/colorban/solver/pushes/detours.h"

#include <cstring>

namespace triptych::colorban::solver {

Detours::Detours(const Maze& maze, Watch& watch) : m_maze(maze), m_watch(watch), m_visits(maze.size() + 1) {}

void Detours::survey(const Layout& layout) {
    reset(layout);
    for (int spot = 0; spot < m_maze.size(); ++spot) {
        if (m_visits[spot].order == 0)
            search(Spot(spot));
    }
}

void Detours::surveyWithout(const Layout& layout, Spot box) {
    reset(layout);
    search(box);
}

int Detours::joinedSides(Spot spot, int side) const {
    const auto& next = m_maze.next[spot];
    const Spot block = blockOf(spot, next[side]);
    int sides = 0;
    for (int other = 0; other < kSides; ++other)
        sides |= int(isFree(next[other]) & (blockOf(spot, next[other]) == block)) << other;
    return sides;
}

int Detours::parts(Spot spot) const {
    int parts = m_visits[spot].parent != spot;
    for (const Spot next : m_maze.next[spot])
        parts += isFree(next) && m_visits[next].parent == spot && m_visits[next].block == next;
    return parts;
}

bool Detours::reaches(Spot spot, int side, Spot goal) const {
    if (goal == spot)
        return false;
    const int order = m_visits[goal].order;
    Spot block = m_visits[spot].block;
    for (const Spot next : m_maze.next[spot]) {
        const Visit& child = m_visits[next];
        if (isFree(next) && child.parent == spot && child.order <= order && order <= child.last)
            block = child.block;
    }
    return block == blockOf(spot, m_maze.next[spot][side]);
}

void Detours::reset(const Layout& layout) {
    std::memset(static_cast<void*>(m_visits.data()), 0, m_visits.size() * sizeof(Visit));
    m_visits[m_maze.wall()].order = kTaken;
    for (const Spot box : layout.boxes())
        m_visits[box].order = kTaken;
    m_inOrder.clear();
    m_watch.spend(m_maze.size() / 16);
}

void Detours::search(Spot root) {
    const std::size_t first = m_inOrder.size();
    const auto enter = [this](Spot spot, Spot parent) {
        m_inOrder.push_back(spot);
        const auto order = std::uint16_t(m_inOrder.size());
        m_visits[spot] = {order, order, order, parent, spot, 0};
    };
    enter(root, root);
    for (Spot spot = root;;) {
        Visit& visit = m_visits[spot];
        if (visit.nextSide < kSides) {
            const Spot next = m_maze.next[spot][visit.nextSide++];
            if (m_visits[next].order == 0) {
                enter(next, spot);
                spot = next;
            } else {
                visit.low = std::min(visit.low, m_visits[next].order);
            }
            continue;
        }
        visit.last = std::uint16_t(m_inOrder.size());
        if (spot == root)
            break;
        spot = visit.parent;
        m_visits[spot].low = std::min(m_visits[spot].low, visit.low);
    }
    for (const Spot spot : std::span(m_inOrder).subspan(first + 1)) {
        Visit& visit = m_visits[spot];
        if (visit.low < m_visits[visit.parent].order)
            visit.block = m_visits[visit.parent].block;
    }
    m_watch.spend(2 * std::int64_t(m_inOrder.size() - first));
}

} // namespace triptych::colorban::solver
