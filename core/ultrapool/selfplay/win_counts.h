#pragma once

#include "core/ultrapool/table/table_layout.h"

namespace triptych::ultrapool {

/// A share that was measured, with its 95% interval (Wilson's).
struct Rate {
    double value = 0;
    double low = 0;
    double high = 1;

    /// Returns the share of `hits` in `tries`. With no tries it is 0, and its interval holds every share.
    static Rate of(int hits, int tries);
};

/// Who won some games.
struct WinCounts {
    int games = 0;
    /// Index 0 counts the games that no one won.
    ByPlayer<int> wins{};

    /// Counts one game. `winner` is 0 for a draw, and for a game that did not end.
    void add(int winner) {
        ++games;
        ++wins[winner];
    }
    /// Returns how many games had a winner.
    int decided() const { return games - wins[0]; }
    /// Returns the share of all games that a player won.
    Rate winRate(int player) const { return Rate::of(wins[player], games); }
    /// Returns a player's share of the games that had a winner, or 0 if none had.
    double share(int player) const { return Rate::of(wins[player], decided()).value; }
    bool operator==(const WinCounts&) const = default;
};

} // namespace triptych::ultrapool
