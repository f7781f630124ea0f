#include "core/ultrapool/balance/balance_search.h"

#include "core/ultrapool/verdict/verdict.h"

namespace triptych::ultrapool {
namespace {

/// A pass thins its arrangements out in these rounds, each of so many arrangements and so many more short games on
/// each. Every round costs about the same, and a pass takes about half a second on a usual table.
constexpr std::array<std::pair<size_t, int>, 3> kRaceRounds{{{40, 10}, {14, 26}, {5, 70}}};
constexpr size_t kFinalists = 2;
constexpr int kFinalGames = 60;
/// A finalist is worth confirming if its estimated bias is below this.
constexpr double kPromisingBias = 0.13;

/// Fresh games must show the bias to be below this by so many standard errors. After 600 games that is 47 to 53 wins in
/// 100 for two players, well within what a verdict calls fair, so that other games on the result say fair too. With
/// more players it is the largest of several biases, and so larger by luck.
constexpr double kConfirmedBiasOfTwo = 0.12;
constexpr double kConfirmedBiasOfMore = 0.145;
constexpr double kErrorsToConfirm = 1.5;
/// A table is left alone if its own games confirm this looser bound.
constexpr double kBiasOfFairTable = 0.16;
/// Fresh games are played in batches. From the least number on they may confirm, and a near miss gets up to the most.
constexpr int kConfirmBatch = 100;
constexpr int kLeastConfirmGames = 600;
constexpr int kMostConfirmGames = 1200;
/// The table's own win rates are reported, so they rest on at least this many games.
constexpr int kLeastGamesBefore = 200;
/// A candidate may have this share more of games with no winner than the table had. A stalemate is no fairness.
constexpr double kMoreUndecidedAllowed = 0.15;
/// If nothing is found in this many passes, that share is allowed once more.
constexpr int kPassesBeforeAllowingMore = 15;
/// Draws make a table look even, so a tenth of them counts as a bias of 0.03.
constexpr double kCostOfDraws = 0.3;

/// The same number of balls is tried again once if the best bias is below the first of these, and twice if it is below
/// the second.
constexpr std::array kBiasesToTryAgain{0.28, 0.16};
/// Where games are short, passes are cheap. So it is also tried again while the search has played fewer shots than
/// this, which take about three seconds, and the best bias is below that.
constexpr size_t kShotsToSpare = 25'000;
constexpr double kBiasWorthSpareShots = 0.35;
constexpr int kMostPasses = 40;
constexpr int kMostPassesSinceFair = 6;
/// Of two equally fair arrangements the one with the shorter moves wins: ten cells count as a bias of 0.01. And one
/// more moved ball must gain this much.
constexpr double kCostOfCell = 0.001;
constexpr double kCostOfBall = 0.02;

double undecidedShare(const WinCounts& games) {
    return Rate::of(games.wins[0], games.games).value;
}

} // namespace

BalanceSearch::BalanceSearch(const SelfPlay& request, GamePosition opening, const std::stop_token& stop,
                             BalanceProgress progress)
    : m_layout(request.layout), m_trials(request, std::move(opening), stop),
      m_proposer(*m_layout, m_trials.opening(), request.seed), m_progress(std::move(progress)),
      m_result{.players = m_trials.players()}, m_mostUndecided(2 * kMoreUndecidedAllowed) {}

Balance BalanceSearch::moveBalls(int count) {
    Arrangement parent;
    m_trials.playWhole({&parent, 1}, kLeastGamesBefore, &m_result.before);
    m_mostUndecided = std::min(undecidedShare(m_result.before) + kMoreUndecidedAllowed, 0.5);
    if (confirm(parent, kBiasOfFairTable, m_result.before))
        m_result.fair.push_back(candidateOf(parent, m_result.before));
    m_nearest = parent;
    // No move of a ball mends a table on which games do not end.
    if (!m_result.fair.empty() || m_proposer.room() == 0 || m_result.before.decided() == 0)
        return finish();

    const int movable = std::min(static_cast<int>(m_trials.opening().balls.size()), m_proposer.room());
    size_t repeats = 0;
    while (wantsPass(count)) {
        const double worthAgain = m_trials.shotsPlayed() < kShotsToSpare ? kBiasWorthSpareShots
                                  : repeats < kBiasesToTryAgain.size()   ? kBiasesToTryAgain[repeats]
                                                                         : 0;
        const bool isClose = m_best && m_trials.largestBias(*m_best) < worthAgain;
        ++repeats;
        if (m_result.fair.empty() && !isClose && m_result.ballsMoved < movable) {
            parent = std::exchange(m_best, std::nullopt).value_or(parent);
            m_result.ballsMoved = static_cast<int>(parent.changes.size()) + 1;
            repeats = 0;
            report();
        }
        int proposed = 0;
        runPass(
            [&] {
                return m_best && ++proposed % 2 == 0 ? m_proposer.withOneMoveAltered(*m_best, m_trials.biases(*m_best))
                                                     : m_proposer.withAnotherMove(parent, m_trials.biases(parent));
            },
            count);
    }
    return finish();
}

Balance BalanceSearch::placeBalls(int count) {
    m_result.ballsMoved = static_cast<int>(m_trials.opening().balls.size());
    while (wantsPass(count)) {
        // An even pattern looks best, so it is given up only where the order of play keeps all of them from being fair.
        const bool keepsPattern =
            !m_best || m_passes == 1 || (!m_result.fair.empty() && m_passesSinceFair < kMostPassesSinceFair);
        runPass(
            [&] {
                return keepsPattern ? m_proposer.evenPlacement()
                                    : m_proposer.withOneMoveAltered(*m_best, m_trials.biases(*m_best));
            },
            count);
    }
    return finish();
}

bool BalanceSearch::wantsPass(int count) {
    return std::ssize(m_result.fair) < count && m_passes < kMostPasses && m_passesSinceFair < kMostPassesSinceFair &&
           !m_trials.isStopped();
}

void BalanceSearch::runPass(const std::function<Changes()>& propose, int count) {
    if (++m_passes == kPassesBeforeAllowingMore && m_result.fair.empty())
        m_mostUndecided = std::min(m_mostUndecided + kMoreUndecidedAllowed, 0.5);
    m_passesSinceFair += m_result.fair.empty() ? 0 : 1;
    std::vector<Arrangement> field;
    // A small table has few arrangements, so there are only so many tries to find new ones.
    for (size_t tried = 0; tried < 3 * kRaceRounds.front().first && field.size() < kRaceRounds.front().first; ++tried) {
        Changes changes = propose();
        if (std::ssize(changes) == m_result.ballsMoved &&
            std::ranges::count(field, changes, &Arrangement::changes) == 0 && std::ranges::count(m_tried, changes) == 0)
            field.push_back({std::move(changes)});
    }
    for (Arrangement& finalist : race(std::move(field))) {
        if (finalist.whole.games == 0)
            continue;
        m_tried.push_back(finalist.changes);
        WinCounts fresh;
        const double limit = m_result.players.size() == 2 ? kConfirmedBiasOfTwo : kConfirmedBiasOfMore;
        if (std::ssize(m_result.fair) < count && m_trials.largestBias(finalist) < kPromisingBias &&
            confirm(finalist, limit, fresh)) {
            m_result.fair.push_back(candidateOf(finalist, fresh));
            report();
        }
        for (std::optional<Arrangement>* kept : {&m_best, &m_nearest}) {
            if (!*kept || costOf(finalist) < costOf(**kept))
                *kept = finalist;
        }
    }
}

std::vector<Arrangement> BalanceSearch::race(std::vector<Arrangement> field) {
    const auto keep = [&](size_t count) {
        std::ranges::stable_sort(field, {}, [this](const Arrangement& each) { return costOf(each); });
        field.resize(std::min(field.size(), count));
    };
    for (const auto& [count, games] : kRaceRounds) {
        if (field.size() > count)
            keep(count);
        m_trials.playEarly(field, games);
    }
    keep(kFinalists);
    m_trials.fadeOldGames();
    m_trials.playWhole(field, kFinalGames);
    keep(kFinalists);
    return field;
}

bool BalanceSearch::confirm(Arrangement& arrangement, double limit, WinCounts& fresh) {
    while (!m_trials.isStopped()) {
        if (fresh.games > 0) {
            const double bias = largestBias(fresh, m_result.players);
            if (undecidedShare(fresh) > m_mostUndecided)
                return false;
            if (fresh.games >= kLeastConfirmGames && bias + kErrorsToConfirm / std::sqrt(fresh.decided()) <= limit)
                return true;
            // The games that are still to come could move the bias by about this much.
            const double leeway = std::sqrt(std::max(0.0, 1.0 / fresh.games - 1.0 / kMostConfirmGames));
            if (bias - leeway + kErrorsToConfirm / std::sqrt(kMostConfirmGames) > limit)
                return false;
        }
        m_trials.playWhole({&arrangement, 1}, kConfirmBatch, &fresh);
    }
    return false;
}

double BalanceSearch::costOf(const Arrangement& arrangement) const {
    double squares = 0;
    for (const double bias : m_trials.biases(arrangement))
        squares += bias * bias;
    double cost = std::sqrt(squares / static_cast<double>(m_result.players.size()));
    cost += kCostOfDraws * arrangement.earlyDraws / std::max(1, arrangement.games);
    cost += std::max(0.0, undecidedShare(arrangement.whole) - m_mostUndecided);
    for (const auto& [ball, cell] : m_layout->balls().empty() ? Changes() : arrangement.changes)
        cost += kCostOfBall + kCostOfCell * lengthOf(cell - m_trials.opening().balls[ball].home);
    return cost;
}

Candidate BalanceSearch::candidateOf(const Arrangement& arrangement, const WinCounts& games) const {
    Candidate candidate{.games = games};
    for (const auto& [index, cell] : arrangement.changes) {
        const BallState& ball = m_trials.opening().balls[index];
        candidate.moves.push_back(
            {ball.player, m_layout->balls().empty() ? std::nullopt : std::optional(ball.home), cell});
    }
    return candidate;
}

Balance BalanceSearch::finish() {
    if (m_result.fair.empty() && m_nearest) {
        WinCounts fresh;
        if (!m_nearest->changes.empty())
            m_trials.playWhole({&*m_nearest, 1}, kLeastGamesBefore, &fresh);
        // After a stop there is no time for fresh games, and those of the search are all that is known.
        m_result.nearest = candidateOf(*m_nearest, fresh.games == kLeastGamesBefore ? fresh : m_nearest->whole);
    }
    return m_result;
}

void BalanceSearch::report() const {
    if (m_progress)
        m_progress(m_result);
}

} // namespace triptych::ultrapool
