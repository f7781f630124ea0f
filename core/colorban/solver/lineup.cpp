#include "core/colorban/solver/lineup.h"

#include "core/colorban/solver/features/feature_searches.h"
#include "core/colorban/solver/general/best_first_search.h"
#include "core/colorban/solver/general/exact_search.h"
#include "core/colorban/solver/pushes/exact_push_search.h"

namespace triptych::colorban::solver {
namespace {

template <typename Kind, typename Level, typename... Settings>
Runner runner(int share, const Level& level, Settings... settings) {
    return {[&level, settings...](const Watch& watch) { return std::make_unique<Kind>(level, settings..., watch); },
            share};
}

std::vector<Runner> mazeRunners(const Maze& maze, int round) {
    return {runner<PackingSearch>(4, maze, Exits::MainStarts, 2 * round),
            runner<MeetingSearch>(2, maze, Measure::BoxesOnGoals, round),
            runner<PackingSearch>(2, maze, Exits::AllStarts, 2 * round + 1),
            runner<MeetingSearch>(1, maze, Measure::Distance, round)};
}

std::vector<Runner> generalRunners(const Engine& position, int round) {
    using Weights = BestFirstSearch::Weights;
    return {runner<BestFirstSearch>(3, position, Weights{3 - round % 2, 1, 1, 8 / (round + 1)}),
            runner<BestFirstSearch>(2, position, Weights{4, 1 + 2 * round, 0, 2 + round})};
}

} // namespace

// Further cores get further rounds of the same searches, each set a little differently.
std::vector<Runner> Lineup::quick(int threads) const {
    std::vector<Runner> runners;
    for (int round = 0; std::ssize(runners) < threads; ++round)
        std::ranges::move(m_maze ? mazeRunners(*m_maze, round) : generalRunners(m_position, round),
                          std::back_inserter(runners));
    return runners;
}

Runner Lineup::exact(Metric metric) const {
    return m_maze ? runner<ExactPushSearch>(1, *m_maze, metric) : runner<ExactSearch>(1, m_position, metric);
}

} // namespace triptych::colorban::solver
