#include "core/ultrapool/play/game_position.h"

namespace triptych::ultrapool {
namespace {

std::vector<int> playersOf(const Balls& balls, bool pocketedToo) {
    std::array<bool, kMostPlayers + 1> has{};
    for (const BallState& ball : balls)
        has[ball.player] = has[ball.player] || pocketedToo || !ball.pocketed;
    std::vector<int> players;
    for (int player = 1; player <= kMostPlayers; ++player) {
        if (has[player])
            players.push_back(player);
    }
    return players;
}

} // namespace

GamePosition GamePosition::opening(const TableLayout& layout, int playerLimit) {
    Balls balls = openingBalls(layout);
    std::erase_if(balls, [&](const BallState& ball) { return ball.player > playerLimit; });
    return GamePosition().after(std::move(balls));
}

std::vector<int> GamePosition::players() const {
    return playersOf(balls, true);
}

int GamePosition::ballsLeft(int player) const {
    return static_cast<int>(
        std::ranges::count_if(balls, [&](const BallState& ball) { return ball.player == player && !ball.pocketed; }));
}

bool GamePosition::isOver() const {
    return playersOf(balls, false).size() <= (players().size() > 1 ? 1U : 0U);
}

int GamePosition::winner() const {
    const std::vector<int> left = playersOf(balls, false);
    return isOver() && !left.empty() ? left.front() : 0;
}

bool GamePosition::mayShoot(int ball) const {
    return ball >= 0 && ball < std::ssize(balls) && balls[ball].player == turn && !balls[ball].pocketed && !isOver();
}

GamePosition GamePosition::after(Balls still) const {
    const std::vector<int> left = playersOf(still, false);
    const auto next = std::ranges::upper_bound(left, turn);
    const auto lost = [](const Balls& some) { return std::ranges::count_if(some, &BallState::pocketed); };
    const int withoutLoss = turn > 0 && lost(still) == lost(balls) ? turnsWithoutLoss + 1 : 0;
    return {std::move(still), next != left.end() ? *next : left.empty() ? 0 : left.front(), withoutLoss};
}

} // namespace triptych::ultrapool
