#include "core/colorban/solver/search_choice.h"

#include "core/colorban/solver/features/exact_push_search.h"
#include "core/colorban/solver/features/sokoban_searches.h"
#include "core/colorban/solver/general/best_first_search.h"
#include "core/colorban/solver/general/shortener.h"
#include "core/colorban/solver/general/team_search.h"
#include "core/colorban/solver/search/release.h"
#include "core/colorban/solver/shorten/sweep_search.h"

namespace triptych::colorban::solver {

namespace {

// The shares and weights below were chosen by trial on the level sets of the solver's benchmarks. A search that solves
// more levels alone gets a larger share; the others are there for the levels that it misses.

/// In other games, the search that minds the length of its path gets a little more than the greedy one.
constexpr int kCarefulShare = 3;
constexpr int kGreedyShare = 2;
/// Where the search for a team fits, it covers far more ground than those two.
constexpr int kTeamShare = 30;
/// The careful search counts a step to go as three interactions made, and tries walks only well after interactions.
constexpr BestFirstSearch::Weights kCarefulWeights{.distance = 3, .repeats = 1, .depth = 1, .walks = 8};
/// The greedy search ignores the path so far, and tries walks early, which suits heroes that are in each other's way.
constexpr BestFirstSearch::Weights kGreedyWeights{.distance = 3, .repeats = 1, .depth = 0, .walks = 4};

/// The exact search finishes only on small levels, where a quarter of the work is enough for it.
constexpr int kShortenerShare = 3;
constexpr int kExactShare = 1;
/// With more boxes than this it seldom finishes, and gets next to nothing.
constexpr std::size_t kMostBoxesToProve = 8;
constexpr int kLargeSweepShare = 24;

// A general search has two engines, and its codecs, floods and distances have a few more numbers for each cell.
std::size_t generalBytes(const Engine& position) {
    constexpr std::size_t kBytesPerCell = 112;
    return position.cellCount() * kBytesPerCell;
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
    std::vector<SearchFactory> searches{{"best-first-careful", bestFirst(careful), kCarefulShare},
                                        {"best-first-greedy", bestFirst(greedy), kGreedyShare}};
    if (round == 0 && TeamSearch::fits(position)) {
        const auto team = [&position, tables](const WorkMeter& meter) {
            return std::make_unique<TeamSearch>(position, *tables, meter);
        };
        searches.push_back({"team", team, kTeamShare});
    }
    for (SearchFactory& search : searches)
        search.fixedBytes = generalBytes(position);
    return searches;
}

} // namespace

SearchChoice::SearchChoice(const Engine& position, RoomCache* cache)
    : m_position(position), m_cache(cache), m_level(asSokoban(position)) {
    if (std::optional<SokobanLevel> level = asSokobanInRows(position)) {
        level->reachCache = cache ? cache->boxReachFor(*level) : nullptr;
        m_knowledge = makeShared<SharedKnowledge>(std::move(*level));
    }
}

// Further threads get further rounds of the same searches, each set a little differently.
std::vector<SearchFactory> SearchChoice::quick(int threads) const {
    const std::shared_ptr<StepTableCache> tables = m_knowledge ? nullptr : stepTables();
    std::vector<SearchFactory> searches;
    for (int round = 0; std::ssize(searches) < threads; ++round)
        std::ranges::move(m_knowledge ? sokobanSearches(m_knowledge, round)
                                      : generalSearches(m_position, tables, round),
                          std::back_inserter(searches));
    return searches;
}

SearchFactory SearchChoice::exact(Metric metric, int workers) const {
    if (m_knowledge && (metric == Metric::Pushes || m_knowledge->level().heroTargets.empty())) {
        const auto frontier = makeShared<Frontier>(m_knowledge->level().words() + 1, workers);
        const auto make = [this, metric, frontier](const WorkMeter& meter) {
            return std::make_unique<ExactPushSearch>(m_knowledge, metric, frontier, meter);
        };
        return {"exact", make, kExactShare};
    }
    const auto frontier = makeShared<Frontier>(PositionCodec(m_position).words(), workers);
    const auto make = [this, metric, frontier, tables = stepTables()](const WorkMeter& meter) {
        return std::make_unique<ExactSearch>(m_position, *tables, metric, meter, nullptr, frontier);
    };
    return {.name = "exact", .make = make, .share = kExactShare, .fixedBytes = generalBytes(m_position)};
}

std::vector<SearchFactory> SearchChoice::proving(Metric metric, int threads) const {
    std::vector<SearchFactory> disproving = quick(1);
    SearchFactory worker = exact(metric, threads);
    // Each worker does twice the work of all the quick searches together.
    worker.share = 0;
    for (SearchFactory& search : disproving) {
        search.onlyDisproves = true;
        // The delays are there for the sake of short solutions. Here they need only spare a small call the setting up.
        search.delay = std::min<std::int64_t>(search.delay, 1);
        worker.share += 2 * search.share;
    }
    std::vector<SearchFactory> searches(threads, worker);
    std::ranges::move(disproving, std::back_inserter(searches));
    return searches;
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
