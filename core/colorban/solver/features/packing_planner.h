#pragma once

#include "core/colorban/solver/features/exit_heuristic.h"
#include "core/colorban/solver/features/feature_tree.h"

namespace triptych::colorban::solver {

/// The cells that hold boxes at each phase of filling the targets, from none to all. One phase to the next brings a
/// box in, or moves one on from where it was parked.
using PackingOrder = std::vector<std::vector<FloorCell>>;

/// The cells that a packing order takes boxes from.
enum class Exits {
    /// The starts of the largest group of boxes that can be pushed to one cell while the targets are full.
    MainStarts,
    AllStarts,
};

/// Finds a packing order by emptying the targets backward, on a board without the other boxes.
class PackingPlanner {
public:
    PackingPlanner(SharedKnowledge& knowledge, Exits exits, const Style& style, WorkMeter& meter);

    /// Tells whether the order is complete, or cannot get better.
    bool finished() const { return boxesLeft() == 0 || m_tree.exhausted(); }
    /// Tries one more run of pulls. It must not be called once finished() is true.
    void advance();
    /// Returns how many boxes the best order so far fails to take off the board.
    int boxesLeft() const { return m_fewestLeft; }
    /// Returns the best order so far. It covers all targets, by a guess for the boxes that are left.
    PackingOrder order() const;
    std::size_t positions() const { return m_tree.positions(); }
    std::size_t bytes() const { return m_place.bytes() + m_tree.bytes(); }

private:
    std::shared_ptr<const GoalTable> m_goalTable;
    ExitHeuristic m_heuristic;
    MeetingPlace m_place;
    FeatureTree m_tree;
    NodeId m_best = kNoNode;
    int m_fewestLeft;
};

} // namespace triptych::colorban::solver
