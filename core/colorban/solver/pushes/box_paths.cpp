#include "core/colorban/solver/pushes/box_paths.h"

namespace triptych::colorban::solver {

BoxPaths::BoxPaths(const SokobanLevel& level, WorkMeter& meter)
    : m_level(level), m_meter(meter), m_connectivity(level, meter), m_sidesSeen(level.size() + 1) {}

std::span<const BoxPaths::Destination> BoxPaths::explore(SearchDirection direction, FloorCell from, int sides,
                                                         const CellSet* allowed) {
    for (const Destination& destination : m_destinations)
        m_sidesSeen[destination.cell] = 0;
    m_destinations.assign(1, {from, 0, std::uint8_t(sides), 0, -1});
    m_sidesSeen[from] = std::uint8_t(sides);
    for (std::size_t i = 0; i < m_destinations.size(); ++i) {
        const Destination destination = m_destinations[i];
        for (unsigned left = destination.sides; left != 0; left &= left - 1) {
            const int side = std::countr_zero(left);
            const FloorCell to =
                m_level.next[destination.cell][direction == SearchDirection::Forward ? opposite(side) : side];
            const FloorCell needed = direction == SearchDirection::Forward ? to : m_level.next[to][side];
            if (!m_connectivity.isFree(needed) || ((m_sidesSeen[to] >> side) & 1) || (allowed && !allowed->has(to)))
                continue;
            const auto joined = std::uint8_t(m_connectivity.joinedSides(to, side));
            m_sidesSeen[to] |= joined;
            m_destinations.push_back({to, std::uint8_t(side), joined, destination.steps + 1, int(i)});
        }
    }
    m_meter.spend(kWorkPerDestination * std::ssize(m_destinations));
    return m_destinations;
}

std::span<const BoxPaths::Destination> BoxPaths::exploreFromAnySide(SearchDirection direction, FloorCell from) {
    int sides = 0;
    for (int side = 0; side < kSides; ++side)
        sides |= int(m_connectivity.isFree(m_level.next[from][side])) << side;
    return explore(direction, from, sides);
}

void BoxPaths::trace(SearchDirection direction, const Destination& destination, std::vector<BoxStep>& steps) const {
    const std::size_t first = steps.size();
    for (const Destination* at = &destination; at->previous >= 0; at = &m_destinations[at->previous])
        steps.push_back({m_destinations[at->previous].cell,
                         std::uint8_t(direction == SearchDirection::Forward ? opposite(at->side) : at->side)});
    std::reverse(steps.begin() + first, steps.end());
}

} // namespace triptych::colorban::solver
