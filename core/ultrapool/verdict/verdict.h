#pragma once

#include "core/ultrapool/selfplay/win_counts.h"

namespace triptych::ultrapool {

enum class Fairness {
    Unknown, ///< There are too few games to say anything.
    Fair,
    Borderline,
    Unfair,
    Undecided, ///< Most games have no winner.
};

/// How unlikely it is that more games would turn the verdict round.
enum class Sureness { Unsure, FairlySure, Sure };

/// What some games say of a table's fairness.
struct Verdict {
    Fairness fairness = Fairness::Unknown;
    Sureness sureness = Sureness::Unsure;
    /// The player whose share of the wins is furthest from an even one, and that share.
    int player = 0;
    double share = 0;
    int playerCount = 0;
    int games = 0;

    /// Says whether that player wins too often, as opposed to too seldom.
    bool isFavoured() const { return share * playerCount > 1; }
};

/// Returns how far a share of the wins is above an even one, in units that make it comparable for any number of
/// players: the spread of a single game's result. The error of a bias measured in N games is so 1 / √N. With two
/// players, a share of 0.6 is a bias of 0.2.
double biasOf(double share, size_t playerCount);
/// Returns the largest bias for or against any of the players, in the games that had a winner.
double largestBias(const WinCounts& counts, const std::vector<int>& players);

/// Judges the games that these players played.
Verdict verdictOf(const WinCounts& counts, const std::vector<int>& players);

/// Returns the verdict as one translated sentence.
QString sentenceOf(const Verdict& verdict);
/// Returns a translated sentence that says how sure the verdict is, and on how many games it rests.
QString surenessOf(const Verdict& verdict);
/// Returns a share in translated words, such as "about 7 games in 10".
QString gamesInTen(double share);
/// These return the names in JSON.
QString keyOf(Fairness fairness);
QString keyOf(Sureness sureness);

} // namespace triptych::ultrapool
