#include "core/colorban/generator/generator.h"

#include "core/colorban/generator/bred_level.h"
#include "core/colorban/generator/room_starts.h"
#include "core/colorban/generator/selection.h"
#include "core/work/machine.h"
#include "core/work/parallel.h"

#include <atomic>
#include <cmath>
#include <mutex>

namespace triptych::colorban {
namespace {

using namespace generator;
using LevelReceiver = std::function<void(const GeneratedLevel&)>;

/// More levels are bred than wanted, since some breedings stay shallow.
constexpr double kBreedingsPerLevel = 1.4;
/// Each round breeds what is still missing, with this part of what is left of the limits.
constexpr double kRoundShare = 0.93;
/// A round with several heroes or many boxes leaves more for a second try in a quicker way.
constexpr double kUncertainRoundShare = 0.7;
/// A request that so many rounds cannot meet asks for more levels than there are.
constexpr int kMostRounds = 8;
/// With more boxes than the first number, a full search may end before all have moved; past the second, it mostly does.
constexpr int kMostBoxesForSureSearch = 7;
constexpr int kMostBoxesForFullSearch = 10;

/// One call of generateLevels. It breeds in rounds, in each of which the breedings are independent of each other.
class Generation {
public:
    Generation(const GenerateRequest& request, std::stop_token cancel, const LevelReceiver& onLevel)
        : m_request(request), m_cancel(std::move(cancel)), m_onLevel(onLevel),
          m_threads(request.threads > 0 ? request.threads : coreCount()), m_workLeft(request.workLimit) {
        const std::chrono::duration<double> usual(GenerateRequest::kUsualSecondsPerLevel * request.count);
        if (request.timeLimit || !request.workLimit)
            m_deadline = JobClock::now() + duration_cast<JobClock::duration>(request.timeLimit.value_or(usual));
    }

    std::vector<GeneratedLevel> run() {
        if (m_request.room && m_request.keepsTargets) {
            Budget budget(m_workLeft, secondsLeft(), m_deadline, m_cancel);
            m_levels = startsOfRoom(m_request, budget);
        } else {
            m_pieceSets = choosePieceSets(m_request.game, m_request.boxes, m_request.colours);
            for (int round = 0, missing = m_request.count; round < kMostRounds && missing > 0 && !isOver(); ++round) {
                breedRound(round, missing);
                missing = missingLevels();
                if (std::ssize(m_levels) < m_request.count)
                    takeLoneHero();
            }
        }
        std::vector<GeneratedLevel> best = bestOf(m_levels, m_request.count, m_request.difficulty, true);
        for (const GeneratedLevel& level : best) {
            if (m_onLevel && std::ranges::count(m_reported, level.key, &GeneratedLevel::key) == 0)
                m_onLevel(level);
        }
        return best;
    }

private:
    double secondsLeft() const {
        return m_deadline ? std::chrono::duration<double>(*m_deadline - JobClock::now()).count() : 0;
    }

    bool isOver() const { return m_cancel.stop_requested() || (m_deadline && secondsLeft() <= 0) || m_workLeft == 0U; }

    int missingLevels() const {
        const auto isAsWanted = [&](const GeneratedLevel& level) {
            return !m_request.difficulty || distanceFrom(m_request.difficulty, level) <= kDifficultyTolerance;
        };
        const std::vector<GeneratedLevel> best = bestOf(m_levels, m_request.count, m_request.difficulty, false);
        return m_request.count - static_cast<int>(std::ranges::count_if(best, isAsWanted));
    }

    // Levels with several heroes can be too slow to find within the limits.
    void takeLoneHero() {
        const auto hasSeveral = [](const PieceSet& pieces) { return pieces.heroes.size() > 1; };
        if (std::ranges::none_of(m_pieceSets, hasSeveral))
            return;
        if (const std::optional<PieceSet> pieces = loneHeroSet(m_request.game, m_request.boxes, m_request.colours))
            m_pieceSets = {*pieces};
    }

    // If the deepest rooms are too few or too much alike, the later rounds must aim lower to find others.
    std::optional<int> mostRunsIn(int round, int number) const {
        if (round == 0 || m_levels.empty())
            return std::nullopt;
        const int deepest = std::ranges::max(m_levels, {}, &GeneratedLevel::runs).runs();
        return std::max(deepest - number % (1 + deepest * round / kMostRounds), 1);
    }

    void breedRound(int round, int missing) {
        // A breeding that aims at a number of runs is quick, so the later rounds can afford more.
        int breedings = static_cast<int>(std::ceil(kBreedingsPerLevel * missing)) * (round + 1);
        if (!m_workLeft)
            breedings = (breedings + m_threads - 1) / m_threads * m_threads;
        const bool hasManyBoxes = m_request.boxes > kMostBoxesForSureSearch;
        const bool mayFail = round == 0 && (hasManyBoxes || m_pieceSets.front().heroes.size() > 1);
        const bool hasFailed = round > 0 && std::ssize(m_levels) < m_request.count;
        const auto breadth = m_request.boxes > kMostBoxesForFullSearch || (hasManyBoxes && hasFailed)
                                 ? BackwardSearch::Breadth::Sampled
                                 : BackwardSearch::Breadth::Full;
        const double share = mayFail ? kUncertainRoundShare : kRoundShare;
        const double spareSeconds = (1 - share) * secondsLeft();
        std::optional<size_t> work;
        if (m_workLeft)
            work = static_cast<size_t>(share * static_cast<double>(*m_workLeft) / breedings);

        std::vector<std::optional<GeneratedLevel>> levels(breedings);
        std::atomic<size_t> spent = 0;
        inParallel(breedings, m_threads, [&](int index) {
            if (isOver())
                return false;
            const int turnsLeft = (breedings - index + m_threads - 1) / m_threads;
            Budget budget(work, (secondsLeft() - spareSeconds) / turnsLeft, m_deadline, m_cancel);
            const int number = m_breedings + index;
            levels[index] = bredLevel(m_request, m_pieceSets[number % m_pieceSets.size()], number,
                                      mostRunsIn(round, number), breadth, budget);
            spent += budget.spent();
            if (levels[index])
                report(*levels[index]);
            if (round == 0)
                reportProgress(++m_done, breedings);
            return true;
        });

        m_breedings += breedings;
        if (m_workLeft)
            *m_workLeft -= std::min<size_t>(spent, *m_workLeft);
        for (std::optional<GeneratedLevel>& level : levels) {
            if (level)
                m_levels.push_back(std::move(*level));
        }
    }

    void report(const GeneratedLevel& level) {
        if (!m_onLevel || (m_request.difficulty && distanceFrom(m_request.difficulty, level) > kDifficultyTolerance))
            return;
        const std::scoped_lock lock(m_reporting);
        const auto repeats = [&](const GeneratedLevel& other) {
            return other.key == level.key || areAlike(other.board, level.board);
        };
        if (std::ranges::none_of(m_reported, repeats))
            m_onLevel(m_reported.emplace_back(level));
    }

    const GenerateRequest& m_request;
    std::stop_token m_cancel;
    const LevelReceiver& m_onLevel;
    int m_threads;
    std::optional<size_t> m_workLeft;
    std::optional<JobClock::time_point> m_deadline;
    std::vector<PieceSet> m_pieceSets;

    int m_breedings = 0;
    std::atomic<int> m_done = 0;
    /// These are the levels of the finished rounds, in the order of their breedings.
    std::vector<GeneratedLevel> m_levels;
    std::mutex m_reporting;
    std::vector<GeneratedLevel> m_reported;
};

} // namespace

std::vector<GeneratedLevel> generateLevels(const GenerateRequest& request, const std::stop_token& cancel,
                                           const LevelReceiver& onLevel) {
    return Generation(request, cancel, onLevel).run();
}

} // namespace triptych::colorban
