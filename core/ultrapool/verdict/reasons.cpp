#include "core/ultrapool/verdict/reasons.h"

#include "core/text/tr.h"

#include <ranges>

namespace triptych::ultrapool {
namespace {

/// A cause is named if it accounts for at least this share of the unfairness.
constexpr double kLeastShareOfCause = 0.35;
/// A ball is named if it goes down early in this share of the games, or on a fair table in the second share.
constexpr double kNotableRisk = 0.4;
constexpr double kNotableRiskIfFair = 0.8;
/// From this share of draws on, the win rates differ visibly from the shares that the verdict speaks of.
constexpr double kNotableDraws = 0.1;
/// Two strengths differ if a player's shares at them are this many standard errors apart.
constexpr double kErrorsToDiffer = 2.3;
/// A lively game takes two to five turns for each ball. One that takes more than this, and this many in all, drags on.
constexpr double kMostTurnsForBall = 7;
constexpr double kMostTurnsOfShortGame = 40;
constexpr double kTolerableUnfinished = 0.1;
/// An object may well be missed in fewer games than this.
constexpr int kFewestGamesToMissObject = 50;
constexpr size_t kMostUntouchedNamed = 5;

bool isUneven(const Verdict& verdict) {
    return verdict.fairness == Fairness::Unfair || verdict.fairness == Fairness::Borderline;
}

/// Returns the index of the ball that most often goes down early, among the players who win too seldom if there are
/// any.
int ballMostAtRisk(const Tally& tally, const Verdict& verdict) {
    return std::ranges::max(std::views::iota(0, static_cast<int>(tally.balls.size())), {}, [&](int ball) {
        const bool isBehind =
            isUneven(verdict) && tally.asPlayed.share(tally.balls[ball].player) * verdict.playerCount < 1;
        return std::pair(isBehind, tally.lostEarly[ball]);
    });
}

Reason causeReason(const Tally& tally, const Verdict& verdict) {
    const auto about = [&](const QString& sentence) {
        return sentence.arg(verdict.player).arg(gamesInTen(tally.turned.share(verdict.player)));
    };
    const Cause cause = causeOf(tally, verdict);
    if (cause == Cause::Both)
        return {"order-and-position", about(Tr::tr("Both the order of play and the position count: when the players "
                                                   "take turns to begin, player %1 wins %2."))};
    if (cause == Cause::Order && verdict.isFavoured() && verdict.player == tally.players.front())
        return {"order",
                Tr::tr("The reason is going first: most of the lead is gone when the players take turns to begin.")};
    if (cause == Cause::Order)
        return {"order", Tr::tr("The reason is the order of play: most of the difference is gone when the players take "
                                "turns to begin.")};
    const auto ballsOf = [&](int player) { return std::ranges::count(tally.balls, player, &Ball::player); };
    const auto surplus = ballsOf(verdict.player) * verdict.playerCount - std::ssize(tally.balls);
    if (surplus != 0 && (surplus > 0) == verdict.isFavoured())
        return {
            "position",
            about(Tr::tr(
                "The reason is the position, with its unequal numbers of balls: whoever begins, player %1 wins %2."))};
    return {"position", about(Tr::tr("The reason is the position: whoever begins, player %1 wins %2."))};
}

bool oftenNeverEnds(const Tally& tally) {
    return Rate::of(tally.unfinished, tally.asPlayed.games).low > kTolerableUnfinished;
}

QString neverEndingSentence(const Tally& tally) {
    return Tr::tr("%1% of the computer's games never end. Add pockets, or clear the way to them.")
        .arg(qRound(100 * Rate::of(tally.unfinished, tally.asPlayed.games).value));
}

void addUntouched(std::vector<Reason>& reasons, const Tally& tally, const TableLayout& layout) {
    const std::vector<int> untouched = tally.untouchedBlocks();
    for (const int index : std::span(untouched).first(std::min(untouched.size(), kMostUntouchedNamed))) {
        const Block& block = layout.blocks()[index];
        reasons.push_back({"untouched",
                           Tr::tr("%1 at %2, %3: no ball ever touches it.")
                               .arg(nameOf(block.kind))
                               .arg(block.cells.x())
                               .arg(block.cells.y()),
                           block.cells});
    }
    if (untouched.size() > kMostUntouchedNamed)
        reasons.push_back({"untouched", Tr::tr("More objects that no ball touches: %n.", nullptr,
                                               static_cast<int>(untouched.size() - kMostUntouchedNamed))});
}

} // namespace

Cause causeOf(const Tally& tally, const Verdict& verdict) {
    const double whole = biasOf(verdict.share, tally.players.size());
    const double ofPosition = biasOf(tally.turned.share(verdict.player), tally.players.size()) / whole;
    return ofPosition < kLeastShareOfCause       ? Cause::Order
           : ofPosition > 1 - kLeastShareOfCause ? Cause::Position
                                                 : Cause::Both;
}

QStringList strengthRemarks(const Tally& tally) {
    const Verdict own = verdictOf(tally.asPlayed, tally.players);
    QStringList remarks;
    for (const Strength strength : kStrengths) {
        const WinCounts& counts = tally.at(strength);
        const Verdict other = verdictOf(counts, tally.players);
        const bool isSame = other.fairness == own.fairness && (!isUneven(own) || other.player == own.player);
        if (isSame || own.player == 0 || other.player == 0)
            continue;
        const double error = std::sqrt(1.0 / counts.decided() + 1.0 / tally.asPlayed.decided());
        const bool differs = std::ranges::any_of(tally.players, [&](int player) {
            return std::abs(biasOf(counts.share(player), tally.players.size()) -
                            biasOf(tally.asPlayed.share(player), tally.players.size())) > kErrorsToDiffer * error;
        });
        const std::array among{Tr::tr("Among beginners the verdict changes. %1"),
                               Tr::tr("Among good players the verdict changes. %1"),
                               Tr::tr("Among experts the verdict changes. %1")};
        if (differs)
            remarks << among[static_cast<size_t>(strength)].arg(sentenceOf(other));
    }
    return remarks;
}

std::vector<Reason> reasonsOf(const Tally& tally, const TableLayout& layout) {
    const Verdict verdict = verdictOf(tally.asPlayed, tally.players);
    std::vector<Reason> reasons;
    if (verdict.fairness == Fairness::Unknown)
        return reasons;
    if (isUneven(verdict) && tally.turned.decided() > 0)
        reasons.push_back(causeReason(tally, verdict));
    if (const int index = ballMostAtRisk(tally, verdict);
        tally.earlyRisk(index) >= (isUneven(verdict) ? kNotableRisk : kNotableRiskIfFair)) {
        const Ball& ball = tally.balls[index];
        reasons.push_back({"ball-at-risk",
                           Tr::tr("Player %1's ball at %2, %3 is lost within two rounds in %4% of the games.")
                               .arg(ball.player)
                               .arg(ball.cell.x())
                               .arg(ball.cell.y())
                               .arg(qRound(100 * tally.earlyRisk(index))),
                           QRect(ball.cell, ball.cell)});
    }
    for (const QString& remark : strengthRemarks(tally))
        reasons.push_back({"strength", remark});
    if (const double draws = Rate::of(tally.draws(), tally.asPlayed.games).value; draws >= kNotableDraws)
        reasons.push_back(
            {"draws", Tr::tr("%1% of the games are draws, which the verdict leaves out.").arg(qRound(100 * draws))});
    if (oftenNeverEnds(tally))
        reasons.push_back({"never-ends", neverEndingSentence(tally)});
    else if (tally.meanTurns() >
             std::max(kMostTurnsOfShortGame, kMostTurnsForBall * static_cast<double>(tally.balls.size())))
        reasons.push_back(
            {"drags-on", Tr::tr("Games drag on: one takes about %n turns. Add pockets, or make them larger.", nullptr,
                                qRound(tally.meanTurns()))});
    if (tally.asPlayed.games >= kFewestGamesToMissObject)
        addUntouched(reasons, tally, layout);
    return reasons;
}

Problems fairnessProblems(const Table& table, const Tally& tally) {
    const Verdict verdict = verdictOf(tally.asPlayed, tally.players);
    Problems problems;
    if (verdict.fairness == Fairness::Unfair) {
        const bool byFirstMove =
            verdict.isFavoured() && verdict.player == tally.players.front() && causeOf(tally, verdict) == Cause::Order;
        const QPoint cell = tally.balls[ballMostAtRisk(tally, verdict)].cell;
        problems.push_back(warning(byFirstMove ? "first-move-wins" : "lopsided",
                                   Tr::tr("%1 Make It Fair looks for balls to move.").arg(sentenceOf(verdict)),
                                   table.spanOf(cell), {.cells = QRect(cell, cell)}));
    }
    if (verdict.fairness != Fairness::Unknown && oftenNeverEnds(tally))
        problems.push_back(
            warning("games-do-not-end", neverEndingSentence(tally), Span::at(table.rows.front().content.begin)));
    return problems;
}

} // namespace triptych::ultrapool
