#pragma once

#include "core/colorban/solver/pushes/box_paths.h"
#include "core/colorban/solver/pushes/course.h"

namespace triptych::colorban::solver {

/// Finds the boxes that can never move again.
class Freeze {
public:
    explicit Freeze(const Course& course) : m_course(course), m_frozen(course.maze()) {}

    /// Whether a box is frozen off its goal.
    bool isDead(const Layout& layout);
    /// After isDead(): the frozen boxes.
    Layout& frozen() { return m_frozen; }

private:
    const Course& m_course;
    Layout m_frozen;
};

/// Finds positions in which the boxes cannot each have a goal of their own, with frozen boxes as walls.
class GoalMatching {
public:
    GoalMatching(const Course& course, Watch& watch);

    bool isDead(const Layout& layout, Layout& frozen);
    std::size_t bytes() const { return m_frozenSets.bytes() + m_reaches.size() * m_tableWords * sizeof(Word); }

private:
    const Word* reachTable(Layout& frozen);
    bool seat(Spot box, const Word* table);

    const Course& m_course;
    Watch& m_watch;
    BoxPaths m_paths;
    std::size_t m_goalWords;
    std::size_t m_tableWords;
    PositionTable m_frozenSets;
    /// For each set of frozen boxes, and each spot, one bit for each goal in reach.
    std::vector<std::vector<Word>> m_reaches;
    std::vector<Spot> m_holders;
    std::vector<Word> m_vacant;
    std::vector<Word> m_tried;
};

} // namespace triptych::colorban::solver
