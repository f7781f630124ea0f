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
    std::vector<std::vector<int>> m_sources;
    bool m_reachesAnywhere;
};

} // namespace triptych::colorban::solver
