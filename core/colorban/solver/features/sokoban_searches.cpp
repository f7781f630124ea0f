#include "core/colorban/solver/features/sokoban_searches.h"

#include "core/colorban/solver/features/goal_search.h"
#include "core/colorban/solver/features/packing_search.h"
#include "core/colorban/solver/features/pursuit_search.h"

namespace triptych::colorban::solver {
namespace {

// The styles and shares below were chosen by trial on the odd-numbered levels of the benchmark's suite, and on
// XSokoban.

/// Nothing counts but the distance. This is quick to set up, and suits small levels and long chains of boxes.
constexpr Style kGreedy{.weights = {.distance = 1},
                        .advisors = 0,
                        .groupsByProgress = false,
                        .groupsByRegions = false,
                        .detourWeight = 0,
                        .studyPercent = 10};

/// Following a plan, with all the advisors, suits the commonest kind of large level, which has one room of targets.
constexpr Style kPlanned{.keepsBestGroup = true, .focus = 4};

/// Room to move counts for most, and then how far the boxes are from where they began.
constexpr Style kSpreading{.weights = {.regions = 256, .clutter = 64, .distance = 1},
                           .jumpWeight = 10,
                           .advisors = kScoreAdvisor,
                           .groupsByProgress = false,
                           .keepsBestGroup = true,
                           .focus = 7,
                           .detourWeight = 0,
                           .studyPercent = 10};

/// A box that has arrived is worth less than a region, and little more than what it strands.
constexpr Style kPursuing{.weights = {.remaining = 16'384, .regions = 24'000, .clutter = 1024, .distance = 1},
                          .strandedWeight = 12'000,
                          .jumpWeight = 2000,
                          .advisors = kScoreAdvisor,
                          .keepsBestGroup = true,
                          .focus = 7,
                          .detourWeight = 0,
                          .studyPercent = 10};

/// The searches that wander find long solutions, so the others get a start of some tens of milliseconds.
constexpr std::int64_t kShortDelay = 100'000;
constexpr std::int64_t kLongDelay = 1'000'000;

} // namespace

std::vector<SearchFactory> sokobanSearches(const std::shared_ptr<SharedKnowledge>& knowledge, int round) {
    using enum SearchDirection;
    using enum PursuitSearch::Lead;
    const auto seeded = [round](Style style) {
        style.seed = round;
        return style;
    };
    const auto straight = [&](SearchDirection direction, Measure measure, const Style& style) {
        return [=, style = seeded(style)](const WorkMeter& meter) {
            return std::make_unique<GoalSearch>(knowledge, direction, measure, style, meter);
        };
    };
    const auto packing = [&](Exits exits) {
        return [=, style = seeded(kPlanned)](const WorkMeter& meter) {
            return std::make_unique<PackingSearch>(knowledge, exits, style, style, meter);
        };
    };
    const auto pursuit = [&](SearchDirection direction, PursuitSearch::Lead lead) {
        return [=, leading = seeded(lead == Spreading ? kSpreading : kPursuing),
                pursuing = seeded(kPursuing)](const WorkMeter& meter) {
            return std::make_unique<PursuitSearch>(knowledge, direction, lead, leading, pursuing, meter);
        };
    };

    std::vector<SearchFactory> searches{{"distance", straight(Forward, Measure::Distance, kGreedy), 1}};
    const int spareBoxes = knowledge->level().spareBoxes();
    if (spareBoxes >= 0)
        searches.push_back({"packing-main", packing(Exits::MainStarts), 4});
    // With pieces to spare, it is not known where the boxes end, so no search can begin there.
    if (spareBoxes != 0) {
        searches.push_back({"goals", straight(Forward, Measure::BoxesOnGoals, kPursuing), 2, kShortDelay});
        searches.push_back({"goals-advised", straight(Forward, Measure::BoxesOnGoals, kPlanned), 1, kShortDelay});
        return searches;
    }
    searches.push_back({"distance-backward", straight(Backward, Measure::Distance, kGreedy), 1, kShortDelay});
    searches.push_back({"spreading-backward", pursuit(Backward, Spreading), 3, kLongDelay});
    searches.push_back({"spreading", pursuit(Forward, Spreading), 3, kLongDelay});
    searches.push_back({"goals-backward", pursuit(Backward, ToGoals), 2, kLongDelay});
    searches.push_back({"goals", pursuit(Forward, ToGoals), 2, kLongDelay});
    return searches;
}

} // namespace triptych::colorban::solver
