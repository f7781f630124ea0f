#pragma once

#include "core/colorban/solver/general/position_codec.h"
#include "core/colorban/solver/general/target_matching.h"

namespace triptych::colorban::solver {

/// Estimates how far positions are from a win. Many differ only in their heroes, so each arrangement of boxes is worked
/// out once.
class Estimator {
public:
    struct Estimate {
        int boxSteps = 0;
        int heroSteps = 0;
        /// How many positions with these boxes were estimated before.
        int repeats = 0;
    };

    Estimator(const Engine& start, StepTableCache& cache, WorkMeter& meter);

    /// Returns the position's estimate, or nothing if it is proved lost.
    std::optional<Estimate> estimate(Key key);
    /// Returns a length that no solution from a position with that estimate is shorter than.
    int bound(const Estimate& estimate, Metric metric) const;
    std::size_t bytes() const { return m_boxes.bytes() + m_heroes.bytes() + m_seen.bytes() + m_arrangements.bytes(); }

private:
    struct Arrangement {
        /// Below 0 if it is lost.
        int steps;
        int repeats;
    };

    Engine m_engine;
    PositionCodec m_codec;
    Mobility m_mobility;
    TargetMatching m_boxes;
    TargetMatching m_heroes;
    PositionTable m_seen;
    ChunkedArray<Arrangement> m_arrangements;
};

} // namespace triptych::colorban::solver
