#pragma once

#include "core/colorban/solver/general/homing.h"
#include "core/colorban/solver/general/packer.h"

namespace triptych::colorban::solver {

/// Judges packed positions. Many differ only in their heroes, so each arrangement of boxes is judged once.
class Estimator {
public:
    struct Estimate {
        int boxHops = 0;
        int heroHops = 0;
        /// How many positions with these boxes were judged before.
        int repeats = 0;
    };

    Estimator(const Engine& start, Watch& watch);

    /// Nothing if the position is lost.
    std::optional<Estimate> judge(Key key);
    /// No solution from a position with that estimate is shorter.
    int bound(const Estimate& estimate, Metric metric) const;
    std::size_t bytes() const { return m_boxes.bytes() + m_heroes.bytes() + m_seen.bytes() + m_arrangements.bytes(); }

private:
    struct Arrangement {
        /// Below 0 if it is lost.
        int hops;
        int repeats;
    };

    Engine m_engine;
    Packer m_packer;
    Mobility m_mobility;
    Homing m_boxes;
    Homing m_heroes;
    PositionTable m_seen;
    Pool<Arrangement> m_arrangements;
};

} // namespace triptych::colorban::solver
