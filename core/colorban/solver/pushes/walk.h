#pragma once

#include "core/colorban/solver/pushes/layout.h"

namespace triptych::colorban::solver {

/// The hero's shortest walks among the boxes.
class Walk {
public:
    static constexpr int kTooFar = -1;

    void measure(const Layout& layout, Spot from);
    int steps(Spot to) const { return m_steps[to]; }

private:
    std::vector<int> m_steps;
    std::vector<Spot> m_queue;
};

/// The moves that make these pushes from the start, with the shortest walks between them.
std::vector<Press> pressesFor(const Maze& maze, std::span<const Shove> pushes);

} // namespace triptych::colorban::solver
