#pragma once

#include "core/colorban/solver/pushes/corral_deadlock.h"
#include "core/colorban/solver/pushes/matching_deadlock.h"

namespace triptych::colorban::solver {

/// All the tests that prove a position lost, the cheapest first.
class DeadlockDetector {
public:
    DeadlockDetector(const GoalTable& goalTable, WorkMeter& meter)
        : m_freeze(goalTable), m_matching(goalTable, meter), m_corrals(goalTable, meter) {}

    /// Tells whether the position is proved lost. `regions` must hold its corrals too, and `moved` is the box that
    /// moved last.
    bool isDeadlock(const Position& position, const Regions& regions, FloorCell moved) {
        return m_freeze.isDeadlock(position) || m_matching.isDeadlock(position, m_freeze.frozen()) ||
               m_corrals.isDeadlock(position, regions, moved);
    }

    std::size_t bytes() const { return m_matching.bytes() + m_corrals.bytes(); }

private:
    FreezeDeadlock m_freeze;
    MatchingDeadlock m_matching;
    CorralDeadlock m_corrals;
};

} // namespace triptych::colorban::solver
