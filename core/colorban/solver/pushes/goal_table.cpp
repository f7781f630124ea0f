#include "core/colorban/solver/pushes/goal_table.h"

#include "core/colorban/solver/pushes/box_reach.h"

namespace triptych::colorban::solver {

GoalTable::GoalTable(const SokobanLevel& level, SearchDirection direction, WorkMeter& meter)
    : GoalTable(level, direction, direction == SearchDirection::Forward ? level.targets : level.boxes, meter) {}

GoalTable::GoalTable(const SokobanLevel& level, SearchDirection direction, std::vector<FloorCell> goals,
                     WorkMeter& meter)
    : m_level(level), m_direction(direction), m_goals(std::move(goals)),
      m_columns(std::max(m_goals.size(), origins().size())), m_goalSet(level, m_goals), m_live(level),
      m_distances((level.size() + 1) * m_columns), m_nearest(level.size(), kUnreachable) {
    for (int cell = 0; cell < level.size(); ++cell) {
        std::fill_n(m_distances.data() + cell * m_columns, m_goals.size(), kUnreachable);
        if (m_columns > m_goals.size() && level.boardCells[cell] != SokobanLevel::kNoFloor)
            m_live.add(FloorCell(cell));
    }
    BoxReach reach(level, meter);
    reach.setObstacle(level.wall());
    for (std::size_t goal = 0; goal < m_goals.size() && !meter.mustStop(); ++goal) {
        for (const ReachedCell& reached : reach.from(reversed(direction), m_goals[goal])) {
            Assignment::Cost& distance = m_distances[reached.cell * m_columns + goal];
            distance = Assignment::Cost(std::min({int(distance), int(reached.steps), kUnreachable - 1}));
            m_nearest[reached.cell] = std::min(m_nearest[reached.cell], distance);
            m_live.add(reached.cell);
        }
    }
}

} // namespace triptych::colorban::solver
