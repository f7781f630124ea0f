#include "core/colorban/solver/pushes/course.h"

#include "core/colorban/solver/pushes/box_paths.h"

namespace triptych::colorban::solver {

Course::Course(const Maze& maze, Way way, Watch& watch)
    : m_maze(maze), m_way(way), m_goalSet(maze, goals()), m_live(maze),
      m_distances(maze.size() * goals().size(), kUnreachable), m_nearest(maze.size(), kUnreachable) {
    BoxPaths paths(maze, watch);
    paths.detours().survey(Layout(maze));
    for (std::size_t goal = 0; goal < goals().size() && !watch.expired(); ++goal) {
        for (const BoxPaths::Stop& stop : paths.exploreFromAnySide(reversed(way), goals()[goal])) {
            Assignment::Cost& distance = m_distances[stop.spot * goals().size() + goal];
            distance = Assignment::Cost(std::min({int(distance), stop.shoves, kUnreachable - 1}));
            m_nearest[stop.spot] = std::min(m_nearest[stop.spot], distance);
            m_live.add(stop.spot);
        }
    }
}

ShoveBound::ShoveBound(const Course& course, Watch& watch)
    : m_course(course), m_watch(watch), m_assignment(int(course.goals().size())),
      m_rows(course.goals().size(), course.maze().wall()), m_inRows(course.maze()) {}

std::int64_t ShoveBound::of(const Layout& layout) {
    // A box that has not moved since the last call keeps its row, and with it its goal.
    int row = 0;
    for (const Spot box : layout.boxes()) {
        if (m_inRows.has(box))
            continue;
        while (layout.hasBox(m_rows[row]))
            ++row;
        m_rows[row] = box;
        m_assignment.setRow(row, m_course.distances(box));
    }
    m_inRows = layout.boxSet();
    return m_assignment.solve(m_watch);
}

} // namespace triptych::colorban::solver
