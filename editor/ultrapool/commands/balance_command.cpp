#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "core/ultrapool/balance/balance.h"
#include "core/ultrapool/table/table_edits.h"
#include "editor/ultrapool/commands/play_commands.h"
#include "editor/ultrapool/commands/table_request.h"

#include <QJsonArray>

namespace triptych::ultrapool {
namespace {

/// A usual table takes a few seconds. A search that has found nothing in a minute seldom finds anything later.
constexpr double kStandardBalanceSeconds = 60;

QJsonArray winRatesOf(const WinCounts& games, const std::vector<int>& players) {
    QJsonArray rates;
    for (const int player : players)
        rates.append(games.winRate(player).value);
    return rates;
}

cli::Answer describeBalance(const Balance& balance, const Candidate& chosen) {
    const auto ratesLine = [&](const QString& sentence, const WinCounts& games) {
        return games.games == 0 ? QString() : sentence.arg(winRatesInWords(games, balance.players)) + '\n';
    };
    cli::Answer answer{.text = ratesLine(Tr::tr("Before: %1."), balance.before), .yes = !balance.fair.empty()};
    QJsonArray moved;
    for (const BallMove& move : chosen.moves) {
        moved.append(QJsonObject{{"player", move.player},
                                 {"from", move.from ? QJsonArray{move.from->x(), move.from->y()} : QJsonValue()},
                                 {"to", QJsonArray{move.to.x(), move.to.y()}}});
        answer.text += sentenceOf(move) + '\n';
    }
    if (!chosen.moves.empty())
        answer.text += ratesLine(Tr::tr("After: %1."), chosen.games);
    if (!answer.yes)
        answer.text += Tr::tr("No fair table was found. This one is the nearest.") + '\n';
    else if (chosen.moves.empty())
        answer.text += Tr::tr("The table is fair as it is.") + '\n';
    answer.json = {{"before", winRatesOf(balance.before, balance.players)},
                   {"after", winRatesOf(chosen.games, balance.players)},
                   {"moved", moved},
                   {"fair", answer.yes},
                   {"games", chosen.games.games}};
    return answer;
}

Result<cli::Answer> runBalance(const cli::Request& request) {
    Result<SelfPlay> selfPlay = selfPlayOf(request, kStandardBalanceSeconds);
    const Result<int> players = request.wholeNumber("players", BallSupply().players, 2, kMostPlayers);
    const Result<int> balls = request.wholeNumber("balls", BallSupply().ballsEach, 1, kMostBallsToPlace);
    const Result<SharedTable> table = tableWithinLimit(request);
    if (const Result<> usable = allOf(table, selfPlay, players, balls); !usable)
        return failure(usable.error());

    selfPlay->layout = (*table)->layout;
    const bool places = request.has("players") || request.has("balls");
    const Result<Balance> balance = places ? placeBalls(*selfPlay, {*players, *balls}, 1) : balanceTable(*selfPlay, 1);
    if (!balance && places)
        return failure(balance.error());
    // A table with no game on it is one more for which no fair arrangement is found.
    const Balance found = balance.value_or(Balance());
    const Candidate chosen = found.fair.empty() ? found.nearest.value_or(Candidate()) : found.fair.front();
    Source changed = request.source;
    changed.text = changed.text.edited(setCells(**table, chosen.appliedTo(selfPlay->layout->cells())));
    return writeSource(request.output, changed).map([&] {
        cli::Answer answer = describeBalance(found, chosen);
        if (!balance)
            answer.text =
                balance.error() + ' ' + Tr::tr("--players and --balls put balls on a table that has none.") + '\n';
        return answer;
    });
}

} // namespace

cli::Command balanceCommand() {
    const cli::Options placing{
        {"players", "N", Tr::tr("Place balls for this many players on a table that has none.")},
        {"balls", "N", Tr::tr("Place this many balls for each player on a table that has none.")}};
    return {"balance", Tr::tr("Move as few balls as it takes to make a table fair."), selfPlayOptions() << placing,
            runBalance, cli::Operands::FileToOutput};
}

} // namespace triptych::ultrapool
