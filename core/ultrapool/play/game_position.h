#pragma once

#include "core/ultrapool/play/ball_state.h"

namespace triptych::ultrapool {

/// A game between two shots.
struct GamePosition {
    Balls balls;
    int turn = 0; ///< the player to shoot; 0 if there is none

    /// The balls of players beyond `playerLimit` are left out, as the game leaves out those its config lacks.
    static GamePosition opening(const Layout& layout, int playerLimit = kMostPlayers);

    /// All who began the game, in order.
    std::vector<int> players() const;
    int ballsLeft(int player) const;
    /// One player alone plays for practice, until the last ball is down.
    bool isOver() const;
    /// 0 for a draw, or while the game goes on.
    int winner() const;
    bool mayShoot(int ball) const;

    /// The position once a shot has left the balls like this: the turn goes to the next player who has a ball.
    GamePosition after(Balls still) const;
};

} // namespace triptych::ultrapool
