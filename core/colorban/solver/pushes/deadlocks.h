#pragma once

#include "core/colorban/solver/pushes/corral_search.h"

namespace triptych::colorban::solver {

/// All the tests that prove a position lost, the cheapest first.
class Deadlocks {
public:
    Deadlocks(const Course& course, Watch& watch)
        : m_freeze(course), m_matching(course, watch), m_corrals(course, watch) {}

    /// `regions` must hold the layout's corrals too.
    bool isDead(const Layout& layout, const Regions& regions, Spot moved) {
        return m_freeze.isDead(layout) || m_matching.isDead(layout, m_freeze.frozen()) ||
               m_corrals.isDead(layout, regions, moved);
    }

    std::size_t bytes() const { return m_matching.bytes() + m_corrals.bytes(); }

private:
    Freeze m_freeze;
    GoalMatching m_matching;
    CorralSearch m_corrals;
};

} // namespace triptych::colorban::solver
