#pragma once

#include "core/colorban/solver/pushes/position.h"

namespace triptych::colorban::solver {

/// The hero's shortest walks among the boxes.
class WalkDistances {
public:
    static constexpr int kTooFar = -1;

    /// Finds the length of the shortest walk from `from` to every cell.
    void measure(const Position& position, FloorCell from);
    /// Returns the length that measure() found, or `kTooFar` if there is no walk.
    int steps(FloorCell to) const { return m_steps[to]; }

private:
    std::vector<int> m_steps;
    std::vector<FloorCell> m_queue;
};

} // namespace triptych::colorban::solver
