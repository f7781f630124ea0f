#include "core/colorban/solver/features/blocking_pairs.h"

#include "core/colorban/solver/pushes/box_reach.h"

#include <cstring>

namespace triptych::colorban::solver {
namespace {

// For each cell, one bit for each of an even sample of the goals that a box can reach from it. Each goal costs a search
// of the level for each obstacle, and eight of them fit the bits of one byte.
std::vector<std::uint8_t> goalsInReach(const GoalTable& goalTable, BoxReach& boxReach, FloorCell obstacle) {
    constexpr std::size_t kSampledGoals = 8;
    const std::vector<FloorCell>& goals = goalTable.goals();
    const std::size_t samples = std::min(kSampledGoals, goals.size());
    std::vector<std::uint8_t> reach(goalTable.level().size());
    boxReach.setObstacle(obstacle);
    for (std::size_t i = 0; i < samples; ++i) {
        for (const ReachedCell& reached :
             boxReach.from(reversed(goalTable.direction()), goals[i * goals.size() / samples]))
            reach[reached.cell] |= 1U << i;
    }
    return reach;
}

} // namespace

BlockingPairs::BlockingPairs(const GoalTable& goalTable, WorkMeter& meter)
    : m_rowLength(goalTable.level().words() * 64), m_pairs(m_rowLength * goalTable.level().size()) {
    const SokobanLevel& level = goalTable.level();
    BoxReach boxReach(level, meter);
    const std::vector<std::uint8_t> openReach = goalsInReach(goalTable, boxReach, level.wall());
    forEachCell(goalTable.live().words(), [&](FloorCell cell) {
        if (goalTable.goalSet().has(cell) || meter.mustStop())
            return;
        const std::vector<std::uint8_t> reach = goalsInReach(goalTable, boxReach, cell);
        for (int other = 0; other < level.size(); ++other) {
            if (other != cell && reach[other] != openReach[other] && !goalTable.goalSet().has(FloorCell(other))) {
                ++m_pairs[cell * m_rowLength + other];
                ++m_pairs[other * m_rowLength + cell];
            }
        }
    });
}

// Eight cells are added at once. A sum past 255 spills into the next cell's, which only blurs a hint.
int BlockingPairs::sum(std::span<const FloorCell> boxes, std::vector<std::uint8_t>& sums) const {
    sums.resize(m_rowLength);
    for (std::size_t at = 0; at < m_rowLength; at += sizeof(Word)) {
        Word total = 0;
        for (const FloorCell box : boxes) {
            Word eight = 0;
            std::memcpy(&eight, with(box) + at, sizeof(Word));
            total += eight;
        }
        std::memcpy(sums.data() + at, &total, sizeof(Word));
    }
    int twice = 0;
    for (const FloorCell box : boxes)
        twice += sums[box];
    return twice / 2;
}

} // namespace triptych::colorban::solver
