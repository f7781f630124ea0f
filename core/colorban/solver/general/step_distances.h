#pragma once

#include "core/colorban/solver/general/mobility.h"

namespace triptych::colorban::solver {

/// Finds how many possible steps a piece of one breed needs to get home, by following its steps backward.
class StepDistances {
public:
    static constexpr std::uint16_t kUnreachable = 0xFFFF;

    StepDistances(const Engine& engine, const Mobility& mobility, Breed breed, WorkMeter& meter);

    /// Returns, for each cell, the fewest steps to one of `homes`, or `kUnreachable`.
    std::vector<std::uint16_t> distancesTo(std::span<const int> homes, WorkMeter& meter) const;

private:
    /// A step to some cell, and the next step to that same cell.
    struct Source {
        int from;
        int next;
    };
    static constexpr int kNoSource = -1;

    /// For each cell, the first of the steps that lead to it. One list holds them all, so a huge board is quick to
    /// free.
    std::vector<int> m_firstSource;
    std::vector<Source> m_sources;
    bool m_reachesAnywhere;
};

} // namespace triptych::colorban::solver
