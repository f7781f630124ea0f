#include "core/ultrapool/balance/trial_games.h"

#include "core/ultrapool/player/position_value.h"
#include "core/ultrapool/verdict/verdict.h"
#include "core/work/parallel.h"

#include <numeric>

namespace triptych::ultrapool {
namespace {

/// What the early part misses is much the same on all arrangements of one table: a player's share differs by about 0.04
/// from one to the next. So the other arrangements' whole games count as much as this many of its own.
constexpr double kWeightOfOthers = 150;
/// Until there are more whole games than this, the early part is mostly taken at its word.
constexpr double kWeightOfNoSurprise = 30;
constexpr double kFade = 0.6;

/// Moves the balls, and puts them in reading order as the changed table will, because their order decides how a hit on
/// several at once is shared. Returns each ball's former index.
std::vector<int> arrange(Balls& balls, const Changes& changes) {
    for (const auto& [ball, cell] : changes) {
        balls[ball].home = cell;
        balls[ball].position = cell + QPointF(0.5, 0.5);
    }
    const auto place = [](const BallState& ball) { return std::pair(ball.home.y(), ball.home.x()); };
    std::vector<int> indexes(balls.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    if (!changes.empty()) {
        std::ranges::sort(indexes, {}, [&](int index) { return place(balls[index]); });
        std::ranges::sort(balls, {}, place);
    }
    return indexes;
}

} // namespace

TrialGames::TrialGames(SelfPlay request, GamePosition opening, const std::stop_token& stop)
    : m_request(std::move(request)), m_opening(std::move(opening)), m_players(m_opening.players()),
      m_stop(stop, m_request.deadline) {}

void TrialGames::playEarly(std::span<Arrangement> arrangements, int games) {
    play(arrangements, games, true, nullptr);
}

void TrialGames::playWhole(std::span<Arrangement> arrangements, int games, WinCounts* fresh) {
    play(arrangements, games, false, fresh);
}

void TrialGames::play(std::span<Arrangement> arrangements, int games, bool onlyEarly, WinCounts* fresh) {
    std::vector<std::optional<GameRecord>> records(arrangements.size() * games);
    inParallel(static_cast<int>(records.size()), m_request.threads, [&](int index) {
        GamePosition opening = m_opening;
        const Changes& changes = arrangements[index % arrangements.size()].changes;
        const std::vector<int> indexes = arrange(opening.balls, changes);
        records[index] =
            playGame({.layout = m_request.layout,
                      .constants = m_request.constants,
                      .strength = m_request.strength,
                      .opening = &opening,
                      .seeds = {m_request.seed, static_cast<quint32>(GamePurpose::Balancing), m_gamesPlayed + index},
                      .onlyEarly = onlyEarly},
                     m_stop);
        if (!records[index])
            return false;
        for (int& ball : records[index]->lostEarly)
            ball = indexes[ball];
        return true;
    });
    m_gamesPlayed += records.size();
    // The sums are made here, in order, because rounding would make them depend on which thread came first.
    for (size_t index = 0; index < records.size(); ++index) {
        if (!records[index])
            continue;
        count(arrangements[index % arrangements.size()], *records[index], !onlyEarly);
        if (fresh)
            fresh->add(records[index]->winner);
    }
}

void TrialGames::count(Arrangement& arrangement, const GameRecord& game, bool isWhole) {
    const bool isDraw = std::ranges::max(game.leftAfterEarly) == 0;
    const bool isDecided = isWhole && game.winner > 0;
    ++arrangement.games;
    arrangement.earlyDraws += isDraw ? 1 : 0;
    m_shotsPlayed += game.shots.size();
    for (const int ball : game.lostEarly)
        ++arrangement.lostEarly[ball];
    if (isWhole)
        arrangement.whole.add(game.winner);
    m_decidedGames += isDecided ? 1 : 0;
    for (const int player : m_players) {
        const double chance =
            isDraw ? 1 / static_cast<double>(m_players.size()) : chanceByCounts(game.leftAfterEarly, player);
        const double surprise = isDecided ? (game.winner == player ? 1 : 0) - chance : 0;
        arrangement.earlyChances[player] += chance;
        arrangement.surprises[player] += surprise;
        m_surprises[player] += surprise;
    }
}

void TrialGames::fadeOldGames() {
    m_decidedGames *= kFade;
    for (double& surprise : m_surprises)
        surprise *= kFade;
}

ByPlayer<double> TrialGames::biases(const Arrangement& arrangement) const {
    ByPlayer<double> biases{};
    for (const int player : m_players) {
        const double usual = m_surprises[player] / (m_decidedGames + kWeightOfNoSurprise);
        const double surprise =
            (arrangement.surprises[player] + kWeightOfOthers * usual) / (arrangement.whole.decided() + kWeightOfOthers);
        biases[player] =
            biasOf(arrangement.earlyChances[player] / std::max(1, arrangement.games) + surprise, m_players.size());
    }
    return biases;
}

double TrialGames::largestBias(const Arrangement& arrangement) const {
    const auto [least, most] = std::ranges::minmax(biases(arrangement));
    return std::max(-least, most);
}

} // namespace triptych::ultrapool
