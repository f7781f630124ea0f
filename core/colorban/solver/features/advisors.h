#pragma once

#include "core/colorban/solver/features/heuristic.h"

namespace triptych::colorban::solver {

/// Each advisor cares for one feature, and picks one run that betters it.
enum class Advisor { Packing, OutOfPlan, Connectivity, Clutter, Blocking, Exploration };

inline constexpr std::array kAdvisors{Advisor::Packing, Advisor::OutOfPlan, Advisor::Connectivity,
                                      Advisor::Clutter, Advisor::Blocking,  Advisor::Exploration};

/// Returns all the features as one number, with the most important in the highest bits. Less is better.
std::uint64_t scoreOf(const Features& features);
/// Returns the score of the run's features. A seed other than 0 shuffles runs that are nearly as good as each other.
std::uint64_t scoreOf(const RatedRun& rated, int seed);

/// Tells whether the advisor would pick this run from a position with the features `now`.
inline bool approves(Advisor advisor, const Features& now, const RatedRun& rated) {
    const Features& then = rated.features;
    const bool keepsProgress = then.remaining <= now.remaining && then.outOfPlan <= now.outOfPlan;
    const bool keepsRegions = then.regions <= now.regions;
    switch (advisor) {
    case Advisor::Packing: return then.remaining < now.remaining && then.outOfPlan <= now.outOfPlan;
    case Advisor::OutOfPlan: return then.outOfPlan < now.outOfPlan;
    case Advisor::Connectivity: return keepsProgress && then.regions < now.regions;
    case Advisor::Clutter: return keepsProgress && keepsRegions && then.clutter < now.clutter;
    case Advisor::Blocking: return keepsProgress && keepsRegions && then.blockings < now.blockings;
    case Advisor::Exploration: return keepsProgress && rated.explores;
    }
    return false;
}

} // namespace triptych::colorban::solver
