#include "core/ultrapool/selfplay/verdict.h"

#include "core/text/tr.h"

namespace triptych::ultrapool {
namespace {

constexpr int kFewestGamesToJudge = 10;
/// A table is lopsided if a player surely wins this much more, or less, than an even share of the games that are won.
constexpr double kTolerableEdge = 0.2;
constexpr double kTolerableUnfinished = 0.1;

int percent(double share) {
    return qRound(share * 100);
}

double evenShareOf(const Tally& tally) {
    return 1.0 / static_cast<double>(tally.players.size());
}

std::optional<Problem> judgeBalance(const Table& table, const Tally& tally) {
    const auto wins = [&](int player) { return tally.turnedWins[player]; };
    const auto about = [&](int player, const QString& message) {
        const QPoint cell = std::ranges::find(table.layout->balls(), player, &Ball::player)->cell;
        return warning("lopsided", message.arg(player).arg(percent(tally.turnedWinRate(player).value)),
                       table.spanOf(cell), {.cells = QRect(cell, cell)});
    };
    const int most = std::ranges::max(tally.players, {}, wins);
    const int least = std::ranges::min(tally.players, {}, wins);
    if (Rate::of(wins(most), tally.turnedDecided).low > evenShareOf(tally) * (1 + kTolerableEdge))
        return about(
            most,
            Tr::tr("The table favours player %1, who wins %2% of the computer's games whoever begins. Even it out."));
    if (Rate::of(wins(least), tally.turnedDecided).high < evenShareOf(tally) * (1 - kTolerableEdge))
        return about(
            least,
            Tr::tr(
                "The table is hard on player %1, who wins %2% of the computer's games whoever begins. Even it out."));
    return std::nullopt;
}

} // namespace

std::vector<int> untouchedBlocks(const Tally& tally) {
    std::vector<int> blocks;
    for (int block = 0; block < std::ssize(tally.touches); ++block) {
        if (tally.touches[block] == 0)
            blocks.push_back(block);
    }
    return blocks;
}

Problems judgeTable(const Table& table, const Tally& tally) {
    Problems problems;
    if (tally.games < kFewestGamesToJudge)
        return problems;

    if (const std::optional<Problem> lopsided = judgeBalance(table, tally)) {
        problems.push_back(*lopsided);
    } else if (Rate::of(tally.openerWins, tally.turnedDecided).low > (1 + evenShareOf(tally)) / 2) {
        problems.push_back(
            warning("first-move-wins",
                    Tr::tr("Whoever begins wins %1% of the computer's games. Make the first shot harder.")
                        .arg(percent(tally.openerWinRate().value)),
                    Span::at(table.rows.front().content.begin)));
    }
    if (const Rate rate = Rate::of(tally.unfinished, tally.games); rate.low > kTolerableUnfinished) {
        problems.push_back(
            warning("games-do-not-end",
                    Tr::tr("%1% of the computer's games never end. Add pockets, or clear the way to them.")
                        .arg(percent(rate.value)),
                    Span::at(table.rows.front().content.begin)));
    }
    return problems;
}

} // namespace triptych::ultrapool
