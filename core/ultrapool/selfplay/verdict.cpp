#include "core/ultrapool/selfplay/verdict.h"

#include "core/text/tr.h"

namespace triptych::ultrapool {
namespace {

constexpr int kFewestGamesToJudge = 10;
/// A player is favoured who surely wins a fifth more than an even share of the games that are won.
constexpr double kFavouredFactor = 1.2;
constexpr double kTolerableUnfinished = 0.1;

int percent(double share) {
    return qRound(share * 100);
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

    const double evenShare = 1.0 / static_cast<double>(tally.players.size());
    const int favourite = std::ranges::max(tally.players, {}, [&](int player) { return tally.turnedWins[player]; });
    const QPoint cell = std::ranges::find(table.layout->balls(), favourite, &Ball::player)->cell;
    if (const Rate rate = Rate::of(tally.turnedWins[favourite], tally.turnedDecided);
        rate.low > evenShare * kFavouredFactor) {
        problems.push_back(warning(
            "lopsided",
            Tr::tr("The table favours player %1, who wins %2% of the computer's games whoever begins. Even it out.")
                .arg(favourite)
                .arg(percent(rate.value)),
            table.spanOf(cell), {.cells = QRect(cell, cell)}));
    } else if (const Rate opener = Rate::of(tally.openerWins, tally.turnedDecided);
               opener.low > evenShare + (1 - evenShare) / 2) {
        problems.push_back(
            warning("first-move-wins",
                    Tr::tr("Whoever begins wins %1% of the computer's games. Make the first shot harder.")
                        .arg(percent(opener.value)),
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
