#include "core/colorban/solver/search_choice.h"

#include "core/colorban/solver/features/bidirectional_search.h"
#include "core/colorban/solver/features/packing_search.h"
#include "core/colorban/solver/general/best_first_search.h"
#include "core/colorban/solver/general/shortener.h"
#include "core/colorban/solver/pushes/exact_push_search.h"
#include "core/colorban/solver/shorten/sweep_search.h"

namespace triptych::colorban::solver {

namespace {

// The shares and weights below were chosen by trial on the level sets of the solver's benchmarks. A search that solves
// more levels alone gets a larger share; the others are there for the levels that it misses.

/// Packing from the main group of boxes suits the commonest kind of large level, which has one room of targets.
constexpr int kMainPackingShare = 4;
/// Packing from all boxes suits levels whose boxes come to the targets from several sides.
constexpr int kAllPackingShare = 2;
/// Counting boxes on goals, from both ends, suits scattered targets, which have no order of packing.
constexpr int kBoxesOnGoalsShare = 2;
/// Distance is the last resort, for levels on which boxes reach their goals only at the very end.
constexpr int kDistanceShare = 1;

/// In other games, the search that minds the length of its path gets a little more than the greedy one.
constexpr int kCarefulShare = 3;
constexpr int kGreedyShare = 2;
/// The careful search counts a step to go as three interactions made, and tries walks only well after interactions.
constexpr BestFirstSearch::Weights kCarefulWeights{.distance = 3, .repeats = 1, .depth = 1, .walks = 8};
/// The greedy search ignores the path so far, and tries walks early, which suits heroes that are in each other's way.
constexpr BestFirstSearch::Weights kGreedyWeights{.distance = 4, .repeats = 1, .depth = 0, .walks = 2};

/// The exact search finishes only on small levels, where a quarter of the work is enough for it.
constexpr int kShortenerShare = 3;
constexpr int kExactShare = 1;
/// With more boxes than this it seldom finishes, and gets next to nothing.
constexpr std::size_t kMostBoxesToProve = 8;
constexpr int kLargeSweepShare = 24;

std::vector<SearchFactory> sokobanSearches(const SokobanLevel& level, int round) {
    const auto packing = [&level](Exits exits, int seed) {
        return [&level, exits, seed](const WorkMeter& meter) {
            return std::make_unique<PackingSearch>(level, exits, seed, meter);
        };
    };
    const auto bidirectional = [&level, round](Measure measure) {
        return [&level, measure, round](const WorkMeter& meter) {
            return std::make_unique<BidirectionalSearch>(level, measure, round, meter);
        };
    };
    return {{"packing-main", packing(Exits::MainStarts, 2 * round), kMainPackingShare},
            {"bidirectional-goals", bidirectional(Measure::BoxesOnGoals), kBoxesOnGoalsShare},
            {"packing-all", packing(Exits::AllStarts, 2 * round + 1), kAllPackingShare},
            {"bidirectional-distance", bidirectional(Measure::Distance), kDistanceShare}};
}

std::vector<SearchFactory> generalSearches(const Engine& position, const std::shared_ptr<StepTableCache>& tables,
                                           int round) {
    const auto bestFirst = [&](BestFirstSearch::Weights weights) {
        return [&position, tables, weights](const WorkMeter& meter) {
            return std::make_unique<BestFirstSearch>(position, *tables, weights, meter);
        };
    };
    // These searches have no seed, so later rounds shift the weights to keep them from repeating the first.
    BestFirstSearch::Weights careful = kCarefulWeights;
    careful.distance -= round % 2;
    careful.walks /= round + 1;
    BestFirstSearch::Weights greedy = kGreedyWeights;
    greedy.repeats += 2 * round;
    greedy.walks += round;
    return {{"best-first-careful", bestFirst(careful), kCarefulShare},
            {"best-first-greedy", bestFirst(greedy), kGreedyShare}};
}

} // namespace

SearchChoice::SearchChoice(const Engine& position, RoomCache* cache)
    : m_position(position), m_cache(cache), m_level(asSokoban(position)) {
    if (m_level && cache)
        m_level->reachCache = cache->boxReachFor(*m_level);
}

// Further threads get further rounds of the same searches, each set a little differently.
std::vector<SearchFactory> SearchChoice::quick(int threads) const {
    const std::shared_ptr<StepTableCache> tables = m_level ? nullptr : stepTables();
    std::vector<SearchFactory> searches;
    for (int round = 0; std::ssize(searches) < threads; ++round)
        std::ranges::move(m_level ? sokobanSearches(*m_level, round) : generalSearches(m_position, tables, round),
                          std::back_inserter(searches));
    return searches;
}

SearchFactory SearchChoice::exact(Metric metric) const {
    if (m_level) {
        const auto make = [this, metric](const WorkMeter& meter) {
            return std::make_unique<ExactPushSearch>(*m_level, metric, meter);
        };
        return {"exact", make, kExactShare};
    }
    const auto make = [this, metric, tables = stepTables()](const WorkMeter& meter) {
        return std::make_unique<ExactSearch>(m_position, *tables, metric, meter);
    };
    return {"exact", make, kExactShare};
}

std::vector<SearchFactory> SearchChoice::shortening(BestSolution& best, int threads) const {
    std::vector<SearchFactory> searches;
    if (m_level) {
        const int share = m_level->boxes.size() > kMostBoxesToProve ? kLargeSweepShare : kShortenerShare;
        for (int seed = 0; seed < threads; ++seed) {
            const auto make = [this, &best, seed](const WorkMeter& meter) {
                return std::make_unique<SweepSearch>(*m_level, best, seed, meter);
            };
            searches.push_back({"sweep", make, share});
        }
    } else {
        const auto make = [&best, tables = stepTables()](const WorkMeter& meter) {
            return std::make_unique<Shortener>(best, *tables, meter);
        };
        searches.push_back({"shortener", make, kShortenerShare});
    }
    searches.push_back(exact(best.metric()));
    return searches;
}

std::shared_ptr<StepTableCache> SearchChoice::stepTables() const {
    return m_cache ? m_cache->stepTablesFor(m_position) : std::make_shared<StepTableCache>();
}

} // namespace triptych::colorban::solver
