#include "core/colorban/solver/pushes/pi_corral.h"

namespace triptych::colorban::solver {

PiCorral::PiCorral(const GoalTable& goalTable, WorkMeter& meter)
    : m_goalTable(goalTable), m_meter(meter), m_inside(goalTable.level()) {}

const std::vector<FloorCell>& PiCorral::boxesToTry(const Position& position, const Regions& regions) {
    m_best = position.boxes();
    if (m_goalTable.direction() == SearchDirection::Backward)
        return m_best;
    std::optional<int> fewest;
    for (int region = 1; region < regions.count() && !m_meter.mustStop(); ++region) {
        const std::optional<int> pushes = countPushes(position, regions, region);
        if (pushes && (!fewest || *pushes < *fewest)) {
            fewest = pushes;
            m_best = m_barrier;
        }
    }
    return m_best;
}

// Looks at each push that could be the first to move one of the corral's boxes. A box or a corral that stands in its
// way might give way earlier, so it is taken into the corral.
std::optional<int> PiCorral::countPushes(const Position& position, const Regions& regions, int region) {
    const SokobanLevel& level = m_goalTable.level();
    m_inside.clear();
    m_barrier.clear();
    m_unfinished = false;
    include(position, regions, regions.cells(region).front());
    int pushes = 0;
    for (std::size_t i = 0; i < m_barrier.size(); ++i) { // NOLINT(modernize-loop-convert): include() appends
        for (int side = 0; side < kSides; ++side) {
            const FloorCell behind = level.next[m_barrier[i]][side];
            const FloorCell ahead = level.next[m_barrier[i]][opposite(side)];
            if (behind == level.wall() || m_inside.has(behind) || !m_goalTable.live().has(ahead) ||
                (position.hasBox(ahead) && m_inside.has(ahead)))
                continue;
            if (!regions.reaches(behind)) {
                include(position, regions, behind);
                continue;
            }
            if (regions.reaches(ahead))
                return std::nullopt;
            include(position, regions, ahead);
            pushes += position.isFree(ahead);
        }
    }
    return m_unfinished ? std::optional(pushes) : std::nullopt;
}

void PiCorral::include(const Position& position, const Regions& regions, FloorCell cell) {
    if (m_inside.has(cell))
        return;
    // A box that is taken in is looked at here, and again for its pushes.
    constexpr int kWorkPerCell = 2;
    m_meter.spend(kWorkPerCell);
    if (position.hasBox(cell)) {
        m_inside.add(cell);
        m_barrier.push_back(cell);
        m_unfinished |= !m_goalTable.goalSet().has(cell);
        return;
    }
    for (const FloorCell floor : regions.cells(regions.of(cell))) {
        m_inside.add(floor);
        m_unfinished |= m_goalTable.goalSet().has(floor);
        for (const FloorCell next : m_goalTable.level().next[floor]) {
            if (position.hasBox(next))
                include(position, regions, next);
        }
    }
}

} // namespace triptych::colorban::solver
