#include "core/ultrapool/balance/balance.h"

#include "core/text/tr.h"
#include "core/ultrapool/balance/balance_search.h"

namespace triptych::ultrapool {

Cells Candidate::appliedTo(Cells cells) const {
    for (const BallMove& move : moves) {
        if (move.from)
            cells[*move.from] = kEmpty;
        cells[move.to] = ballCode(move.player);
    }
    return cells;
}

QString sentenceOf(const BallMove& move) {
    const auto nameOfCell = [](QPoint cell) { return QString("%1, %2").arg(cell.x()).arg(cell.y()); };
    if (move.from)
        return Tr::tr("Player %1's ball goes from %2 to %3.")
            .arg(move.player)
            .arg(nameOfCell(*move.from), nameOfCell(move.to));
    return Tr::tr("Player %1 gets a ball at %2.").arg(move.player).arg(nameOfCell(move.to));
}

QString winRatesInWords(const WinCounts& games, const std::vector<int>& players) {
    QStringList rates;
    for (const int player : players)
        rates << Tr::tr("%1%").arg(qRound(100 * games.winRate(player).value));
    return rates.join(" : ");
}

Result<Balance> balanceTable(const SelfPlay& request, int count, const std::stop_token& stop,
                             const BalanceProgress& progress) {
    GamePosition opening = GamePosition::opening(*request.layout, request.playerLimit);
    if (opening.players().size() < 2)
        return failure(Tr::tr("It takes balls of two players to judge a table."));
    return BalanceSearch(request, std::move(opening), stop, progress).moveBalls(count);
}

Result<Balance> placeBalls(const SelfPlay& request, BallSupply supply, int count, const std::stop_token& stop,
                           const BalanceProgress& progress) {
    if (!request.layout->balls().empty())
        return failure(Tr::tr("The table has balls already."));
    if (std::ranges::count(request.layout->blocks(), Kind::Pocket, &Block::kind) == 0)
        return failure(Tr::tr("There is no pocket, so no game can end. Add one."));
    GamePosition opening{.turn = 1};
    for (int ball = 0; ball < supply.players * supply.ballsEach; ++ball)
        opening.balls.push_back({1 + ball % supply.players});
    if (OpenCells(*request.layout).count() < std::ssize(opening.balls))
        return failure(Tr::tr("The table has no room for so many balls."));
    return BalanceSearch(request, std::move(opening), stop, progress).placeBalls(count);
}

} // namespace triptych::ultrapool
