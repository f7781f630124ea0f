#include "core/colorban/solver/features/run_ranking.h"

#include "core/colorban/solver/features/meeting_place.h"

namespace triptych::colorban::solver {

FloorCell playRun(const SokobanLevel& level, BoxRun run, std::span<Word> boxes) {
    flipCell(boxes, run.from);
    if (!run.leavesBoard)
        flipCell(boxes, run.to);
    return level.next[run.to][run.side];
}

RunRanking::RunRanking(const SokobanLevel& level, Heuristic& heuristic, std::shared_ptr<const BlockingPairs> blockings,
                       const Style& style, WorkMeter& meter)
    : m_level(level), m_heuristic(heuristic), m_blockings(std::move(blockings)), m_style(style), m_meter(meter),
      m_position(level), m_trial(level.words()) {
    for (int cell = 0; style.jumpWeight != 0 && cell <= level.size(); ++cell)
        m_places.emplace_back(cell % level.stride, cell / level.stride);
}

void RunRanking::rate(RunFinder& finder, Key boxes, const Choice& arrival, std::int32_t bestScoreOnWay) {
    m_position.setBoxes(boxes);
    m_features = {.blockings = m_blockings ? m_blockings->sum(m_position.boxes(), m_blockingSums) : 0};
    m_heuristic.ratePosition(m_position, m_features);
    finder.findRuns(arrival.movedTo(m_level), m_features, m_runs);
    for (auto first = m_runs.begin(); first != m_runs.end();) {
        const FloorCell from = first->run.from;
        const auto end =
            std::find_if(first, m_runs.end(), [from](const RatedRun& each) { return each.run.from != from; });
        m_heuristic.rateRuns(m_position, {first, end});
        for (auto rated = first; m_blockings && rated != end; ++rated) {
            rated->features.blockings +=
                m_blockingSums[rated->run.to] - m_blockings->with(from)[rated->run.to] - m_blockingSums[from];
        }
        first = end;
    }

    // This takes too long to count for each run, so the runs are taken to strand as much as the position does.
    const std::int32_t hindrance =
        m_style.strandedWeight == 0 ? 0 : m_style.strandedWeight * finder.countStranded(m_heuristic.aim());
    m_score = m_style.scoreOf(m_features) + hindrance;
    const bool countsJumps = m_style.jumpWeight != 0 && m_score >= bestScoreOnWay;
    m_ranking.resize(m_runs.size());
    m_approved.clear();
    m_advised.clear();
    for (std::size_t i = 0; i < m_runs.size(); ++i) {
        const RatedRun& rated = m_runs[i];
        std::int32_t score = m_style.scoreOf(rated.features) + hindrance;
        const unsigned advisors =
            (advisorsFor(m_features, rated) | kScoreAdvisor * unsigned(score < m_score)) & m_style.advisors;
        if (countsJumps && score >= bestScoreOnWay)
            score += jumpCost(arrival, rated.run.from);
        if (m_style.seed != 0) {
            // The noise is worth up to 15 steps of distance, and so seldom outweighs another feature.
            constexpr int kNoiseBits = 4;
            const auto name = FloorCell(rated.run.from * 251 + rated.run.to + m_style.seed * 7919);
            score += std::int32_t(MeetingPlace::hashOfBox(name) >> (64 - kNoiseBits));
        }
        m_ranking[i] = Ranked(score) << 32 | Ranked(i);
        if (advisors != 0)
            m_approved.emplace_back(m_ranking[i], advisors);
    }
    constexpr int kWorkPerRun = 3;
    m_meter.spend(std::ssize(m_position.boxes()) * 2 + kWorkPerRun * std::ssize(m_runs));
}

std::int32_t RunRanking::jumpCost(const Choice& arrival, FloorCell box) const {
    constexpr int kFreeSteps = 2;
    constexpr int kMostSteps = 6;
    const auto stepsTo = [&](FloorCell cell) {
        return std::abs(m_places[cell].first - m_places[box].first) +
               std::abs(m_places[cell].second - m_places[box].second);
    };
    return m_style.jumpWeight *
           std::clamp(std::min(stepsTo(arrival.from), stepsTo(arrival.to)) - kFreeSteps, 0, kMostSteps);
}

int RunRanking::listAdvised(DeadlockDetector& deadlocks, ChunkedArray<Choice>& choices) {
    // Each try costs a deadlock test, and advisors whose best few runs all lose seldom have a good one.
    constexpr int kMostRefused = 12;
    int refused = 0;
    for (unsigned waiting = m_style.advisors; refused < kMostRefused;) {
        std::erase_if(m_approved, [waiting](const auto& approved) { return (approved.second & waiting) == 0; });
        if (m_approved.empty())
            break;
        auto& [ranked, advisors] = *std::ranges::min_element(m_approved);
        if (isWorthAdvising(ranked, deadlocks)) {
            m_advised.push_back(ranked);
            choices.append() = choiceOf(ranked);
            waiting &= ~advisors;
        } else {
            advisors = 0;
            ++refused;
        }
    }
    return int(m_advised.size());
}

void RunRanking::listBest(std::size_t first, std::size_t end, ChunkedArray<Choice>& choices) {
    if (end == m_ranking.size())
        std::sort(m_ranking.begin(), m_ranking.end());
    else
        std::partial_sort(m_ranking.begin(), m_ranking.begin() + end, m_ranking.end());
    for (std::size_t place = first; place < end; ++place) {
        if (std::ranges::none_of(m_advised,
                                 [&](Ranked advised) { return std::uint32_t(advised ^ m_ranking[place]) == 0; }))
            choices.append() = choiceOf(m_ranking[place]);
    }
    m_meter.spend(4 * std::int64_t(end));
}

Choice RunRanking::choiceOf(Ranked ranked) const {
    const BoxRun& run = m_runs[std::uint32_t(ranked)].run;
    Choice choice{std::int32_t(ranked >> 32), run.from};
    choice.to = run.to;
    choice.side = run.side;
    choice.leavesBoard = run.leavesBoard;
    return choice;
}

bool RunRanking::isWorthAdvising(Ranked ranked, DeadlockDetector& deadlocks) {
    const BoxRun& run = m_runs[std::uint32_t(ranked)].run;
    std::ranges::copy(m_position.boxSet().words(), m_trial.begin());
    const FloorCell hero = playRun(m_level, run, m_trial);
    return run.leavesBoard || !deadlocks.glance(m_trial, hero, run.to);
}

} // namespace triptych::colorban::solver
