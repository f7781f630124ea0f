#pragma once

#include "core/colorban/solver/pushes/layout.h"
#include "core/colorban/solver/search/assignment.h"

namespace triptych::colorban::solver {

/// A maze as one way of searching sees it: where the boxes begin, where they must go, and how far that is.
class Course {
public:
    static constexpr Assignment::Cost kUnreachable = 0xFFFF;

    Course(const Maze& maze, Way way, Watch& watch);

    const Maze& maze() const { return m_maze; }
    Way way() const { return m_way; }
    const std::vector<Spot>& origins() const { return m_way == Way::Push ? m_maze.boxes : m_maze.targets; }
    const std::vector<Spot>& goals() const { return m_way == Way::Push ? m_maze.targets : m_maze.boxes; }
    const SpotSet& goalSet() const { return m_goalSet; }
    /// The spots from which a box can reach a goal. The others are dead cells.
    const SpotSet& live() const { return m_live; }
    /// For each goal, the shoves that a box needs from here on an empty board.
    const Assignment::Cost* distances(Spot spot) const { return m_distances.data() + spot * goals().size(); }
    int nearest(Spot spot) const { return m_nearest[spot]; }
    std::size_t bytes() const { return m_distances.size() * sizeof(Assignment::Cost); }

    /// Where a box and the hero end up, when the hero shoves it from `side`.
    Spot boxAfter(Spot box, int side) const { return m_maze.next[box][m_way == Way::Push ? opposite(side) : side]; }
    Spot heroAfter(Spot box, int side) const { return m_maze.next[boxAfter(box, side)][side]; }
    /// Whether there is room for that shove, and the box stays off dead cells.
    bool canShove(const Layout& layout, Spot box, int side) const {
        const Spot to = boxAfter(box, side);
        return layout.isFree(m_maze.next[box][side]) && m_live.has(to) &&
               layout.isFree(m_way == Way::Push ? to : m_maze.next[to][side]);
    }
    bool allOnGoals(const Layout& layout) const {
        return layout.boxSet().countShared(m_goalSet) == std::ssize(layout.boxes());
    }

private:
    const Maze& m_maze;
    Way m_way;
    SpotSet m_goalSet;
    SpotSet m_live;
    std::vector<Assignment::Cost> m_distances;
    std::vector<Assignment::Cost> m_nearest;
};

/// The fewest shoves that take each box to a goal of its own, if no box were in another's way.
class ShoveBound {
public:
    ShoveBound(const Course& course, Watch& watch);

    /// `Course::kUnreachable` or more is not a proof of a deadlock on a huge level, only a bound.
    std::int64_t of(const Layout& layout);
    /// After of(): moving a box changes the bound by at least the difference of its two spots' prices.
    std::int64_t price(Spot spot) const { return m_assignment.price(m_course.distances(spot)); }

private:
    const Course& m_course;
    Watch& m_watch;
    Assignment m_assignment;
    std::vector<Spot> m_rows;
    SpotSet m_inRows;
};

} // namespace triptych::colorban::solver
