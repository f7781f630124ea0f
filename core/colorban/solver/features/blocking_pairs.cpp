#include "core/colorban/solver/features/blocking_pairs.h"

namespace triptych::colorban::solver {
namespace {

/// Each goal costs a search of the level for each cell, and eight of them fit the bits of one byte.
constexpr std::size_t kSampledGoals = 8;
/// Learning a cell takes a search of the whole level. A larger level learns only those that a box has stood on.
constexpr int kMostCellsToLearn = 400;

} // namespace

BlockingPairs::BlockingPairs(const GoalTable& goalTable, WorkMeter& meter)
    : m_goalTable(goalTable), m_meter(meter), m_reach(goalTable.level(), meter),
      m_openReach(goalsInReach(goalTable.level().wall())), m_known(goalTable.level()),
      m_blocks(goalTable.level().size(), m_known), m_blockedBy(m_blocks) {}

int BlockingPairs::at(const Position& position, FloorCell cell, FloorCell except) {
    if (m_goalTable.level().size() <= kMostCellsToLearn)
        learn(cell);
    return m_blocks[cell].countShared(position.boxSet()) - m_blocks[cell].has(except) +
           m_blockedBy[cell].countShared(position.boxSet()) - m_blockedBy[cell].has(except);
}

int BlockingPairs::total(const Position& position) {
    int total = 0;
    for (const FloorCell box : position.boxes()) {
        learn(box);
        total += m_blocks[box].countShared(position.boxSet());
    }
    return total;
}

void BlockingPairs::learn(FloorCell cell) {
    if (m_known.has(cell) || m_goalTable.goalSet().has(cell) || m_meter.mustStop())
        return;
    m_known.add(cell);
    const std::vector<std::uint8_t> reach = goalsInReach(cell);
    for (int other = 0; other < m_goalTable.level().size(); ++other) {
        if (other != cell && reach[other] != m_openReach[other] && !m_goalTable.goalSet().has(FloorCell(other))) {
            m_blocks[cell].add(FloorCell(other));
            m_blockedBy[other].add(cell);
        }
    }
}

// For each cell, one bit for each of an even sample of the goals that a box can reach from it.
std::vector<std::uint8_t> BlockingPairs::goalsInReach(FloorCell obstacle) {
    const std::vector<FloorCell>& goals = m_goalTable.goals();
    const std::size_t samples = std::min(kSampledGoals, goals.size());
    std::vector<std::uint8_t> reach(m_goalTable.level().size());
    m_reach.setObstacle(obstacle);
    for (std::size_t i = 0; i < samples; ++i) {
        for (const ReachedCell& reached :
             m_reach.from(reversed(m_goalTable.direction()), goals[i * goals.size() / samples]))
            reach[reached.cell] |= 1U << i;
    }
    return reach;
}

} // namespace triptych::colorban::solver
