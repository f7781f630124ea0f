#include "core/colorban/solver/pushes/urgent_corral.h"

namespace triptych::colorban::solver {

UrgentCorral::UrgentCorral(const Course& course, Watch& watch)
    : m_course(course), m_watch(watch), m_inside(course.maze()) {}

const std::vector<Spot>& UrgentCorral::boxesToTry(const Layout& layout, const Regions& regions) {
    m_best = layout.boxes();
    if (m_course.way() == Way::Pull)
        return m_best;
    std::optional<int> fewest;
    for (int region = 1; region < regions.count() && !m_watch.expired(); ++region) {
        const std::optional<int> pushes = countPushes(layout, regions, region);
        if (pushes && (!fewest || *pushes < *fewest)) {
            fewest = pushes;
            m_best = m_fence;
        }
    }
    return m_best;
}

// Looks at each push that could be the first to move one of the corral's boxes. A box or a corral that stands in its
// way might give way earlier, so it is taken into the corral.
std::optional<int> UrgentCorral::countPushes(const Layout& layout, const Regions& regions, int region) {
    const Maze& maze = m_course.maze();
    m_inside.clear();
    m_fence.clear();
    m_unfinished = false;
    include(layout, regions, regions.spots(region).front());
    int pushes = 0;
    for (std::size_t i = 0; i < m_fence.size(); ++i) { // NOLINT(modernize-loop-convert): include() appends
        for (int side = 0; side < kSides; ++side) {
            const Spot behind = maze.next[m_fence[i]][side];
            const Spot ahead = maze.next[m_fence[i]][opposite(side)];
            if (behind == maze.wall() || m_inside.has(behind) || !m_course.live().has(ahead) ||
                (layout.hasBox(ahead) && m_inside.has(ahead)))
                continue;
            if (!regions.reaches(behind)) {
                include(layout, regions, behind);
                continue;
            }
            if (regions.reaches(ahead))
                return std::nullopt;
            include(layout, regions, ahead);
            pushes += layout.isFree(ahead);
        }
    }
    return m_unfinished ? std::optional(pushes) : std::nullopt;
}

void UrgentCorral::include(const Layout& layout, const Regions& regions, Spot spot) {
    if (m_inside.has(spot))
        return;
    m_watch.spend(2);
    if (layout.hasBox(spot)) {
        m_inside.add(spot);
        m_fence.push_back(spot);
        m_unfinished |= !m_course.goalSet().has(spot);
        return;
    }
    for (const Spot floor : regions.spots(regions.of(spot))) {
        m_inside.add(floor);
        m_unfinished |= m_course.goalSet().has(floor);
        for (const Spot next : m_course.maze().next[floor]) {
            if (layout.hasBox(next))
                include(layout, regions, next);
        }
    }
}

} // namespace triptych::colorban::solver
