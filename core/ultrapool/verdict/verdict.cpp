#include "core/ultrapool/verdict/verdict.h"

#include "core/text/tr.h"

#include <cmath>

namespace triptych::ultrapool {
namespace {

constexpr int kFewestGamesToJudge = 10;
/// Up to this bias a table is fair: 57 wins in 100 for one of two players, or 19 to 31 for each of four. People would
/// need an evening's games to notice it.
constexpr double kLargestFairBias = 0.14;
/// From this bias on it is unfair: 60 wins in 100 for one of two players, or under 16 or over 34 for one of four.
constexpr double kLeastUnfairBias = 0.2;
/// A table is called unfair only if its bias is this many standard errors from none, so that luck does not make it so.
constexpr double kErrorsToWarn = 3;
/// A verdict is fairly sure, or sure, if the opposite one is this many standard errors away: 95 and 99.5 times in 100.
constexpr double kErrorsToBeFairlySure = 1.65;
constexpr double kErrorsToBeSure = 2.6;

} // namespace

double biasOf(double share, size_t playerCount) {
    const double even = 1 / static_cast<double>(playerCount);
    return (share - even) / std::sqrt(even * (1 - even));
}

double largestBias(const WinCounts& counts, const std::vector<int>& players) {
    double largest = 0;
    for (const int player : players)
        largest = std::max(largest, std::abs(biasOf(counts.share(player), players.size())));
    return largest;
}

Verdict verdictOf(const WinCounts& counts, const std::vector<int>& players) {
    Verdict verdict{.playerCount = static_cast<int>(players.size()), .games = counts.games};
    if (counts.games < kFewestGamesToJudge)
        return verdict;
    if (const Rate decided = Rate::of(counts.decided(), counts.games); decided.value < 0.5) {
        verdict.fairness = Fairness::Undecided;
        verdict.sureness = decided.high < 0.5 ? Sureness::Sure : Sureness::Unsure;
        return verdict;
    }
    // Of two players who are equally far from an even share, the one who is ahead is named.
    verdict.player = std::ranges::max(players, {}, [&](int player) {
        const int lead = counts.wins[player] * verdict.playerCount - counts.decided();
        return std::pair(std::abs(lead), lead);
    });
    verdict.share = counts.share(verdict.player);

    const double bias = largestBias(counts, players);
    const double error = 1 / std::sqrt(counts.decided());
    verdict.fairness = bias <= kLargestFairBias                                    ? Fairness::Fair
                       : bias >= std::max(kLeastUnfairBias, kErrorsToWarn * error) ? Fairness::Unfair
                                                                                   : Fairness::Borderline;
    // A borderline verdict says that the table is neither quite even nor far from it.
    const double margin = verdict.fairness == Fairness::Fair     ? kLeastUnfairBias - bias
                          : verdict.fairness == Fairness::Unfair ? bias - kLargestFairBias
                                                                 : std::min(bias, 2 * kLargestFairBias - bias);
    verdict.sureness = margin >= kErrorsToBeSure * error         ? Sureness::Sure
                       : margin >= kErrorsToBeFairlySure * error ? Sureness::FairlySure
                                                                 : Sureness::Unsure;
    return verdict;
}

QString gamesInTen(double share) {
    const int games = qRound(share * 10);
    if (games == 0)
        return Tr::tr("almost no game");
    if (games == 1)
        return Tr::tr("about one game in 10");
    return games == 10 ? Tr::tr("almost every game") : Tr::tr("about %n games in 10", nullptr, games);
}

QString sentenceOf(const Verdict& verdict) {
    switch (verdict.fairness) {
    case Fairness::Unknown: return Tr::tr("There are too few games for a verdict.");
    case Fairness::Undecided: return Tr::tr("Most games on this table have no winner.");
    case Fairness::Fair: return Tr::tr("Fair: each player wins about as often.");
    case Fairness::Borderline:
        return (verdict.isFavoured() ? Tr::tr("Borderline: player %1 wins somewhat more than a fair share.")
                                     : Tr::tr("Borderline: player %1 wins somewhat less than a fair share."))
            .arg(verdict.player);
    case Fairness::Unfair: break;
    }
    if (verdict.playerCount == 2)
        return Tr::tr("Unfair: player %1 wins %2.").arg(verdict.player).arg(gamesInTen(verdict.share));
    return Tr::tr("Unfair: player %1 wins %2, where 1 in %3 would be fair.")
        .arg(verdict.player)
        .arg(gamesInTen(verdict.share))
        .arg(verdict.playerCount);
}

QString surenessOf(const Verdict& verdict) {
    switch (verdict.sureness) {
    case Sureness::Sure: return Tr::tr("That is sure, after %n games by the computer.", nullptr, verdict.games);
    case Sureness::FairlySure:
        return Tr::tr("That is fairly sure, after %n games by the computer.", nullptr, verdict.games);
    case Sureness::Unsure: break;
    }
    return Tr::tr("That is not sure, after %n games by the computer.", nullptr, verdict.games);
}

QString keyOf(Fairness fairness) {
    return std::array{"unknown", "fair", "borderline", "unfair", "undecided"}[static_cast<size_t>(fairness)];
}

QString keyOf(Sureness sureness) {
    return std::array{"unsure", "fairly_sure", "sure"}[static_cast<size_t>(sureness)];
}

} // namespace triptych::ultrapool
