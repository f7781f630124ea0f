#pragma once

#include "core/ultrapool/play/ball_state.h"

namespace triptych::ultrapool {

/// A game between two shots.
struct GamePosition {
    Balls balls;
    int turn = 0;             ///< the player to shoot; 0 if there is none
    int turnsWithoutLoss = 0; ///< how many shots have been played since a ball last went down

    /// Returns the position before the first shot. It leaves out the players beyond `playerLimit`, as the game leaves
    /// out those that its config lacks.
    static GamePosition opening(const TableLayout& layout, int playerLimit = kMostPlayers);

    /// Returns all players who began the game, in order.
    std::vector<int> players() const;
    /// Returns how many of a player's balls are still on the table.
    int ballsLeft(int player) const;
    /// Says whether at most one player has a ball left. A player who began alone plays on until the last ball is down.
    bool isOver() const;
    /// Returns the winner, or 0 for a draw and while the game goes on.
    int winner() const;
    /// Says whether the player whose turn it is may shoot this ball.
    bool mayShoot(int ball) const;

    /// Returns the position once a shot has left the balls like this. The turn goes to the next player who has a ball.
    GamePosition after(Balls still) const;
};

} // namespace triptych::ultrapool
