#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/play/game_position.h"
#include "core/ultrapool/play/stop_condition.h"
#include "core/ultrapool/player/strength.h"

namespace triptych::ultrapool {

/// A game in which no ball goes down for this many turns in a row is taken never to end.
inline constexpr int kMostTurnsWithoutLoss = 60;
/// The early part of a game, in which the balls' starting cells count most, is this many turns for each player.
inline constexpr int kEarlyRounds = 2;

/// What decides a game of the computer against itself. The same setup gives the same game.
struct GameSetup {
    SharedTableLayout layout;
    Constants constants;
    Strength strength = Strength::Good;
    /// These are the balls that play. The layout's own are not looked at.
    const GamePosition* opening = nullptr;
    int opener = 0; ///< the player who begins, or 0 for the one whose turn it is in the opening
    /// Games differ if any of these do: the user's seed, what the game is for, and its number.
    std::array<quint32, 3> seeds{};
    bool onlyEarly = false;  ///< whether to play no more than the early part
    bool withTracks = false; ///< whether to record `touches` and `visits`
};

/// How one game went.
struct GameRecord {
    int opener = 0;
    int winner = 0; ///< 0 for a draw, and for a game that did not end
    bool ended = false;
    std::vector<Shot> shots;
    /// The balls that went down in the early part, as indexes into the opening's.
    std::vector<int> lostEarly;
    ByPlayer<int> leftAfterEarly{};
    int losses = 0;
    int ownLosses = 0; ///< the balls that went down on their own player's shot
    /// A block's index for each time that a ball met it.
    std::vector<int> touches;
    /// A player and a cell for each time that one of the player's balls rolled into the cell.
    std::vector<Ball> visits;
};

/// Plays one game in the same Simulation as the play-test's. It returns nothing if `stop` is met first.
std::optional<GameRecord> playGame(const GameSetup& setup, StopCondition stop = {});

} // namespace triptych::ultrapool
