#pragma once

#include "core/colorban/solver/pushes/box_run.h"

#include <algorithm>

namespace triptych::colorban::solver {

/// Each advisor cares for one feature, and picks one run that betters it. A set of advisors has one bit for each.
inline constexpr unsigned kPackingAdvisor = 1;
inline constexpr unsigned kOutOfPlanAdvisor = 2;
inline constexpr unsigned kConnectivityAdvisor = 4;
inline constexpr unsigned kClutterAdvisor = 8;
inline constexpr unsigned kBlockingAdvisor = 16;
inline constexpr unsigned kExplorationAdvisor = 32;
/// This one cares for the score of all features together.
inline constexpr unsigned kScoreAdvisor = 64;
inline constexpr unsigned kFeatureAdvisors = kScoreAdvisor - 1;

/// The tastes of one feature search.
struct Style {
    /// What one unit of each feature adds to a position's score. Less is better.
    Features weights{.remaining = 1 << 18,
                     .outOfPlan = 1 << 22,
                     .regions = 1 << 15,
                     .clutter = 1 << 7,
                     .blockings = 1 << 11,
                     .distance = 1};
    /// What a box or a goal adds if it is cut off by the boxes that have arrived.
    int strandedWeight = 0;
    /// After a setback, what each step adds by which the next box to move is away from the last. A way out of a tangle
    /// is mostly found among boxes that are near each other, and without this a search would first try every idle run
    /// in the level.
    int jumpWeight = 0;
    unsigned advisors = kFeatureAdvisors;
    /// Positions are sorted into groups by these features.
    bool groupsByProgress = true;
    bool groupsByRegions = true;
    /// A position that is no better than the best on the way to it stays in that one's group.
    bool keepsBestGroup = false;
    /// Of each eight turns, the group with the best position gets this many, besides its own.
    int focus = 0;
    /// What a run that no advisor picked adds to the weight of all that follows it. Within a group, the least weight
    /// goes first, and then the least score.
    int detourWeight = 1;
    /// A seed other than 0 shuffles runs that are nearly as good as each other.
    int seed = 0;
    /// The work that goes into studying positions, for each hundred of searching.
    int studyPercent = 20;

    /// Returns the weighted sum of the features. It leaves room in an int for what is added to it.
    std::int32_t scoreOf(const Features& features) const {
        const auto term = [&](int Features::* feature) { return std::int64_t(weights.*feature) * (features.*feature); };
        const std::int64_t score = term(&Features::remaining) + term(&Features::outOfPlan) + term(&Features::regions) +
                                   term(&Features::clutter) + term(&Features::blockings) + term(&Features::distance);
        constexpr std::int64_t kGreatest = 1'000'000'000;
        return std::int32_t(std::clamp(score, -kGreatest, kGreatest));
    }
};

/// Returns those of the feature advisors that would pick this run from a position with the features `now`.
inline unsigned advisorsFor(const Features& now, const RatedRun& rated) {
    const Features& then = rated.features;
    const unsigned keepsPlan = then.outOfPlan <= now.outOfPlan;
    const unsigned keepsProgress = keepsPlan & unsigned(then.remaining <= now.remaining);
    const unsigned keepsAll = keepsProgress & unsigned(then.regions <= now.regions);
    return kPackingAdvisor * (keepsPlan & unsigned(then.remaining < now.remaining)) |
           kOutOfPlanAdvisor * unsigned(then.outOfPlan < now.outOfPlan) |
           kConnectivityAdvisor * (keepsProgress & unsigned(then.regions < now.regions)) |
           kClutterAdvisor * (keepsAll & unsigned(then.clutter < now.clutter)) |
           kBlockingAdvisor * (keepsAll & unsigned(then.blockings < now.blockings)) |
           kExplorationAdvisor * (keepsProgress & unsigned(rated.explores));
}

} // namespace triptych::colorban::solver
