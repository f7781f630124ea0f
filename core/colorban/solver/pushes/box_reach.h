#pragma once

#include "core/colorban/solver/pushes/box_paths.h"
#include "core/colorban/solver/pushes/box_reach_cache.h"

namespace triptych::colorban::solver {

/// Finds where a lone box can be taken, on a floor that is empty but for at most one obstacle. It uses the level's
/// cache if there is one, and charges the same work either way, so that a cache changes nothing but the time.
class BoxReach {
public:
    BoxReach(const SokobanLevel& level, WorkMeter& meter);

    /// Puts the obstacle on a cell, or takes it away if that is the level's wall. Call this before from().
    void setObstacle(FloorCell obstacle);
    /// Lists the cells that a box on `cell` can be taken to, nearest first, with the hero starting on any side. A cell
    /// may be listed more than once. The list is valid until the next call.
    std::span<const ReachedCell> from(SearchDirection direction, FloorCell cell);

private:
    const std::vector<ReachedCell>& find(SearchDirection direction, FloorCell cell);

    const SokobanLevel& m_level;
    WorkMeter& m_meter;
    /// `m_paths` runs only when the cache has no answer, so its own count of the work is not used.
    WorkMeter m_uncharged;
    BoxPaths m_paths;
    FloorCell m_obstacle = 0;
    bool m_analyzed = false;
    std::vector<ReachedCell> m_found;
};

} // namespace triptych::colorban::solver
