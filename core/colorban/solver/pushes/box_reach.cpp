#include "core/colorban/solver/pushes/box_reach.h"

namespace triptych::colorban::solver {

BoxReach::BoxReach(const SokobanLevel& level, WorkMeter& meter)
    : m_level(level), m_meter(meter), m_paths(level, m_uncharged) {}

void BoxReach::setObstacle(FloorCell obstacle) {
    m_obstacle = obstacle;
    m_analyzed = false;
    m_meter.spend(m_level.size() / SideConnectivity::kCellsClearedPerWork +
                  SideConnectivity::kWorkPerCell * (m_level.size() - (obstacle != m_level.wall())));
}

std::span<const ReachedCell> BoxReach::from(SearchDirection direction, FloorCell cell) {
    const std::span<const ReachedCell> reached =
        m_level.reachCache ? m_level.reachCache->get(m_obstacle, direction, cell, [&] { return find(direction, cell); })
                           : std::span(find(direction, cell));
    m_meter.spend(BoxPaths::kWorkPerDestination * std::ssize(reached));
    return reached;
}

const std::vector<ReachedCell>& BoxReach::find(SearchDirection direction, FloorCell cell) {
    if (!std::exchange(m_analyzed, true))
        m_paths.connectivity().analyze(Position(m_level, std::span(&m_obstacle, m_obstacle == m_level.wall() ? 0 : 1)));
    m_found.clear();
    for (const BoxPaths::Destination& destination : m_paths.exploreFromAnySide(direction, cell))
        m_found.push_back({destination.cell, std::uint16_t(destination.steps)});
    return m_found;
}

} // namespace triptych::colorban::solver
