#include "core/colorban/solver/pushes/box_paths.h"

namespace triptych::colorban::solver {

BoxPaths::BoxPaths(const Maze& maze, Watch& watch)
    : m_maze(maze), m_watch(watch), m_detours(maze, watch), m_sidesSeen(maze.size() + 1) {}

std::span<const BoxPaths::Stop> BoxPaths::explore(Way way, Spot from, int sides, const SpotSet* allowed) {
    for (const Stop& stop : m_stops)
        m_sidesSeen[stop.spot] = 0;
    m_stops.assign(1, {from, 0, std::uint8_t(sides), 0, -1});
    m_sidesSeen[from] = std::uint8_t(sides);
    for (std::size_t i = 0; i < m_stops.size(); ++i) {
        const Stop stop = m_stops[i];
        for (unsigned left = stop.sides; left != 0; left &= left - 1) {
            const int side = std::countr_zero(left);
            const Spot to = m_maze.next[stop.spot][way == Way::Push ? opposite(side) : side];
            const Spot needed = way == Way::Push ? to : m_maze.next[to][side];
            if (!m_detours.isFree(needed) || ((m_sidesSeen[to] >> side) & 1) || (allowed && !allowed->has(to)))
                continue;
            const auto joined = std::uint8_t(m_detours.joinedSides(to, side));
            m_sidesSeen[to] |= joined;
            m_stops.push_back({to, std::uint8_t(side), joined, stop.shoves + 1, int(i)});
        }
    }
    m_watch.spend(3 * std::ssize(m_stops));
    return m_stops;
}

std::span<const BoxPaths::Stop> BoxPaths::exploreFromAnySide(Way way, Spot from) {
    int sides = 0;
    for (int side = 0; side < kSides; ++side)
        sides |= int(m_detours.isFree(m_maze.next[from][side])) << side;
    return explore(way, from, sides);
}

void BoxPaths::trace(Way way, const Stop& stop, std::vector<Shove>& shoves) const {
    const std::size_t first = shoves.size();
    for (const Stop* at = &stop; at->previous >= 0; at = &m_stops[at->previous])
        shoves.push_back({m_stops[at->previous].spot, std::uint8_t(way == Way::Push ? opposite(at->side) : at->side)});
    std::reverse(shoves.begin() + first, shoves.end());
}

} // namespace triptych::colorban::solver
