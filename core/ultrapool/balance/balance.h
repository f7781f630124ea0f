#pragma once

#include "core/text/result.h"
#include "core/ultrapool/selfplay/self_play.h"

namespace triptych::ultrapool {

/// A ball that goes to another cell, or that is put on the table.
struct BallMove {
    int player = 0;
    std::optional<QPoint> from;
    QPoint to;
    bool operator==(const BallMove&) const = default;
};

/// A way to make a table fair.
struct Candidate {
    std::vector<BallMove> moves;
    /// These games were played after the candidate was chosen, so its luck in the search is not in them.
    WinCounts games;
    bool operator==(const Candidate&) const = default;

    /// Returns the table's cells with the moves made.
    Cells appliedTo(Cells cells) const;
};

/// What a search for a fair table has found.
struct Balance {
    std::vector<int> players;
    /// The games on the table as it is. There are none if the balls were to be placed.
    WinCounts before;
    /// They are confirmed to be fair, and all move as many balls. A table that is fair as it is has one with no moves.
    std::vector<Candidate> fair;
    /// If there is no fair one when the search ends, this is the nearest to it.
    std::optional<Candidate> nearest;
    /// How many balls the search is trying to move, or did last.
    int ballsMoved = 0;
    bool operator==(const Balance&) const = default;
};

/// Returns a translated sentence that says what a move does.
QString sentenceOf(const BallMove& move);
/// Returns the players' win rates in order, as "49% : 51%".
QString winRatesInWords(const WinCounts& games, const std::vector<int>& players);

/// At most this many balls are placed for each player. With more, a game takes too long for a search.
inline constexpr int kMostBallsToPlace = 12;

/// How many balls to put on a table that has none.
struct BallSupply {
    int players = 2;
    int ballsEach = 3;
};

/// It is called with the state of a search whenever that changes, on the thread that runs the search.
using BalanceProgress = std::function<void(const Balance&)>;

/// Looks for up to `count` ways to make the table fair as it is played, by moving as few balls as it can. The result
/// depends on the seed, and not on the threads, unless a stop or the deadline cuts it short. It fails if fewer than two
/// players have a ball.
Result<Balance> balanceTable(const SelfPlay& request, int count, const std::stop_token& stop = {},
                             const BalanceProgress& progress = {});

/// Does the same for a table with no balls, by putting these on it. It fails if the table has balls, no pocket, or too
/// little room.
Result<Balance> placeBalls(const SelfPlay& request, BallSupply supply, int count, const std::stop_token& stop = {},
                           const BalanceProgress& progress = {});

} // namespace triptych::ultrapool
