#pragma once

#include "core/ultrapool/table/table_layout.h"

namespace triptych::ultrapool {

/// A share that was measured, with its 95% interval (Wilson's).
struct Rate {
    double value = 0;
    double low = 0;
    double high = 1;

    static Rate of(int hits, int tries);
};

/// What some games on one table came to. All of it is counts, so the order in which games are added does not matter.
struct Tally {
    using ByPlayer = std::array<int, kMostPlayers + 1>;

    std::vector<int> players;
    /// Games in the table's own order of play.
    int games = 0;
    ByPlayer wins{};
    int draws = 0;
    int unfinished = 0;
    qint64 turnsOfFinished = 0;
    /// Games in which each player begins in turn, and how many of them the one who began won.
    int turnedGames = 0;
    ByPlayer turnedWins{};
    int openerWins = 0;
    int turnedDecided = 0;
    /// Over both kinds of game. By block: for a pocket, the balls that it took.
    std::vector<qint64> touches;
    /// By cell: how often a ball rolled into it.
    Grid<quint32> heat;

    explicit Tally(const TableLayout& layout = TableLayout(), std::vector<int> playing = {});
    void add(const Tally& more);

    Rate winRate(int player) const { return Rate::of(wins[player], games); }
    /// With the advantage of moving first taken out.
    Rate turnedWinRate(int player) const { return Rate::of(turnedWins[player], turnedGames); }
    Rate openerWinRate() const { return Rate::of(openerWins, turnedGames); }
    /// Of the games that ended.
    double meanTurns() const;
};

} // namespace triptych::ultrapool
