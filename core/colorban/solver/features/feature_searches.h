#pragma once

#include "core/colorban/solver/features/packing_guide.h"

namespace triptych::colorban::solver {

/// Forward, along a packing order. While the order is incomplete the search for it goes on, and a better one starts
/// the forward search again.
class PackingSearch final : public Search {
public:
    PackingSearch(const Maze& maze, Exits exits, int seed, const Watch& limits);

    Outcome step() override;
    std::vector<Press> solution() override;
    std::size_t positions() const override { return m_earlierPositions + (m_tree ? m_tree->table().size() : 0); }
    std::size_t bytes() const override;

private:
    void plan();

    int m_seed;
    Course m_course;
    Deadlocks m_deadlocks;
    Unpacking m_unpacking;
    std::optional<PackingGuide> m_guide;
    std::optional<FeatureTree> m_tree;
    std::int64_t m_planUntil;
    int m_boxesUnplanned = 0;
    std::size_t m_earlierPositions = 0;
    NodeId m_won = kNoNode;
};

/// Forward and backward by turns, until the two meet.
class MeetingSearch final : public Search {
public:
    MeetingSearch(const Maze& maze, Measure measure, int seed, const Watch& limits);

    Outcome step() override;
    std::vector<Press> solution() override;
    std::size_t positions() const override { return m_forward.tree.table().size() + m_backward.tree.table().size(); }
    std::size_t bytes() const override { return m_forward.bytes() + m_backward.bytes(); }

private:
    struct Half {
        Half(const Maze& maze, Way way, Measure measure, int seed, Watch& watch);
        std::size_t bytes() const { return course.bytes() + deadlocks.bytes() + tree.bytes(); }

        Course course;
        GoalGuide guide;
        Deadlocks deadlocks;
        FeatureTree tree;
        std::int64_t work = 0;
        NodeId meeting = kNoNode;
    };

    Half m_forward;
    Half m_backward;
};

} // namespace triptych::colorban::solver
