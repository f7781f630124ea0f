#pragma once

#include "core/colorban/solver/features/feature_tree.h"

namespace triptych::colorban::solver {

/// The spots that hold boxes at each stage of filling the targets, from none to all. One stage to the next brings a
/// box in, or moves one on from where it was parked.
using PackingOrder = std::vector<std::vector<Spot>>;

/// The spots that a packing order takes boxes from.
enum class Exits {
    /// The starts of the largest group of boxes that can be pushed to one spot while the targets are full.
    MainStarts,
    AllStarts,
};

/// Progress is boxes that have left the board. A box leaves when it is pulled to an exit.
class ExitGuide final : public Guide {
public:
    ExitGuide(const Course& course, SpotSet exits);

    void ratePosition(const Layout& layout, Features& features) override;
    void rateHauls(const Layout& layout, std::span<RatedHaul> hauls) override;

private:
    SpotSet m_exits;
    std::vector<int> m_distances;
};

/// Finds a packing order by emptying the targets backward, on a board without the other boxes.
class Unpacking {
public:
    Unpacking(const Maze& maze, Exits exits, int seed, Watch& watch);

    bool finished() const { return m_fewestLeft == 0 || m_tree.exhausted(); }
    void step();
    /// Boxes that the best order so far does not explain.
    int boxesLeft() const { return m_fewestLeft; }
    PackingOrder order() const;
    std::size_t bytes() const { return m_course.bytes() + m_deadlocks.bytes() + m_tree.bytes(); }

private:
    Course m_course;
    ExitGuide m_guide;
    Deadlocks m_deadlocks;
    FeatureTree m_tree;
    NodeId m_best = kNoNode;
    std::uint64_t m_bestScore = ~std::uint64_t{0};
    int m_fewestLeft;
};

} // namespace triptych::colorban::solver
