#include "core/colorban/solver/pushes/goal_table.h"

#include "core/colorban/solver/pushes/box_reach.h"

namespace triptych::colorban::solver {

GoalTable::GoalTable(const SokobanLevel& level, SearchDirection direction, WorkMeter& meter)
    : m_level(level), m_direction(direction), m_goalSet(level, goals()), m_live(level),
      m_distances(level.size() * goals().size(), kUnreachable), m_nearest(level.size(), kUnreachable) {
    BoxReach reach(level, meter);
    reach.setObstacle(level.wall());
    for (std::size_t goal = 0; goal < goals().size() && !meter.mustStop(); ++goal) {
        for (const ReachedCell& reached : reach.from(reversed(direction), goals()[goal])) {
            Assignment::Cost& distance = m_distances[reached.cell * goals().size() + goal];
            distance = Assignment::Cost(std::min({int(distance), int(reached.steps), kUnreachable - 1}));
            m_nearest[reached.cell] = std::min(m_nearest[reached.cell], distance);
            m_live.add(reached.cell);
        }
    }
}

} // namespace triptych::colorban::solver
