#pragma once

#include "core/ultrapool/selfplay/computer_game.h"
#include "core/ultrapool/selfplay/win_counts.h"

namespace triptych::ultrapool {

/// What the computer's games on one table came to. The order in which games are added does not matter.
struct Tally {
    /// One of the games as played that ended.
    struct Ending {
        int number = 0;
        int winner = 0;
        int turns = 0;
    };

    std::vector<int> players;
    /// The balls that play, in reading order.
    std::vector<Ball> balls;
    Strength strength = Strength::Good;

    /// The games as the table is played, with the first player beginning. The members up to `turned` count only these.
    WinCounts asPlayed;
    int unfinished = 0;
    std::vector<Ending> endings;
    /// By ball, the games in which it went down early.
    std::vector<int> lostEarly;
    qint64 losses = 0;
    qint64 ownLosses = 0;

    /// The games in which each player begins equally often, and how many of them the one who began won.
    WinCounts turned;
    int openerWins = 0;
    /// By strength, games as the table is played. There are none for the tally's own strength.
    std::array<WinCounts, kStrengths.size()> atOtherStrengths{};

    /// By block, how often a ball met it, in the games as played and turned. A pocket counts the balls that it took.
    std::vector<qint64> touches;
    /// By player and cell, how often one of the player's balls rolled into the cell, in those games too.
    ByPlayer<Grid<quint32>> heat;

    Tally() = default;
    /// Starts with no games of these balls on this table.
    Tally(const TableLayout& layout, const GamePosition& opening, Strength playedAt);

    /// Counts a game in which the first player began.
    void addAsPlayed(const GameRecord& game, int number);
    /// Counts a game of those in which each player begins equally often.
    void addTurned(const GameRecord& game);

    /// Returns the games as played at any strength.
    const WinCounts& at(Strength wanted) const;
    int draws() const { return asPlayed.wins[0] - unfinished; }
    Rate openerWinRate() const { return Rate::of(openerWins, turned.games); }
    /// Returns the share of games in which the ball with this index went down early.
    double earlyRisk(int ball) const { return Rate::of(lostEarly[ball], asPlayed.games).value; }
    /// Returns the mean length of the games that ended, or 0 if none did.
    double meanTurns() const;
    /// Returns the number of a game of middling length that the most frequent winner won, or of the first game if none
    /// ended.
    int typicalGame() const;
    /// Returns the blocks that no ball touched in any game.
    std::vector<int> untouchedBlocks() const;

private:
    void addTracks(const GameRecord& game);
};

} // namespace triptych::ultrapool
