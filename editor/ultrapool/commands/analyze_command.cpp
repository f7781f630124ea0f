#include "core/text/tr.h"
#include "core/ultrapool/verdict/reasons.h"
#include "editor/ultrapool/commands/play_commands.h"
#include "editor/ultrapool/commands/table_request.h"

#include <QJsonArray>

namespace triptych::ultrapool {
namespace {

/// Listing a million objects or balls would take longer than a time limit allows, and no table for play has this many.
constexpr size_t kMostListed = 20'000;
/// The other strengths only have to show whether the verdict changes, for which this many games are enough.
constexpr int kMostGamesAtOtherStrength = 100;

QString inWords(const Rate& rate) {
    return Tr::tr("%1% (%2 to %3)")
        .arg(qRound(rate.value * 100))
        .arg(qRound(rate.low * 100))
        .arg(qRound(rate.high * 100));
}

void addVerdict(cli::Answer& answer, const Table& table, const Tally& tally) {
    const Verdict verdict = verdictOf(tally.asPlayed, tally.players);
    answer.text += sentenceOf(verdict) + ' ' + surenessOf(verdict) + '\n';
    QJsonArray reasons;
    for (const Reason& reason : reasonsOf(tally, *table.layout)) {
        reasons.append(QJsonObject{{"code", reason.code}, {"message", reason.sentence}});
        answer.text += reason.sentence + '\n';
    }
    if (verdict.fairness == Fairness::Unfair)
        answer.text += Tr::tr("`balance` looks for the fewest balls to move.") + '\n';
    QJsonArray warnings;
    for (const Problem& problem : fairnessProblems(table, tally))
        warnings.append(QJsonObject{{"code", problem.code}, {"message", problem.message}});
    answer.json["verdict"] = QJsonObject{
        {"fairness", keyOf(verdict.fairness)}, {"sureness", keyOf(verdict.sureness)}, {"message", sentenceOf(verdict)}};
    answer.json["reasons"] = reasons;
    answer.json["warnings"] = warnings;
}

void addWinRates(cli::Answer& answer, const Tally& tally) {
    answer.text +=
        '\n' + Tr::tr("%n game(s), and as many with each player beginning in turn.", nullptr, tally.asPlayed.games) +
        '\n';
    QJsonArray players;
    for (const int player : tally.players) {
        const Rate rate = tally.asPlayed.winRate(player);
        const Rate turned = tally.turned.winRate(player);
        QJsonObject byStrength;
        for (const Strength strength : kStrengths) {
            if (tally.at(strength).games > 0)
                byStrength[keyOf(strength)] = tally.at(strength).winRate(player).value;
        }
        players.append(QJsonObject{{"player", player},
                                   {"win_rate", rate.value},
                                   {"interval", QJsonArray{rate.low, rate.high}},
                                   {"turned_win_rate", turned.value},
                                   {"turned_interval", QJsonArray{turned.low, turned.high}},
                                   {"win_rate_by_strength", byStrength}});
        answer.text +=
            Tr::tr("Player %1 wins %2; with the order turned, %3.").arg(player).arg(inWords(rate), inWords(turned)) +
            '\n';
    }
    answer.text += Tr::tr("Whoever begins wins %1.").arg(inWords(tally.openerWinRate())) + '\n';
    answer.text += Tr::tr("A game takes %1 turns. Draws: %2. Never ending: %3.")
                       .arg(tally.meanTurns(), 0, 'f', 1)
                       .arg(tally.draws())
                       .arg(tally.unfinished) +
                   '\n';
    answer.json["players"] = players;
}

void addObjectsAndBalls(cli::Answer& answer, const TableLayout& layout, const Tally& tally) {
    QJsonArray objects;
    for (size_t index = 0; index < std::min(tally.touches.size(), kMostListed); ++index) {
        const Block& block = layout.blocks()[index];
        objects.append(QJsonObject{{"kind", keyOf(block.kind)},
                                   {"x", block.cells.x()},
                                   {"y", block.cells.y()},
                                   {"touches", tally.touches[index]}});
        if (block.kind == Kind::Pocket)
            answer.text += Tr::tr("%1 at %2, %3: %n ball(s).", nullptr, static_cast<int>(tally.touches[index]))
                               .arg(nameOf(block.kind))
                               .arg(block.cells.x())
                               .arg(block.cells.y()) +
                           '\n';
    }
    QJsonArray balls;
    for (int index = 0; index < static_cast<int>(std::min(tally.balls.size(), kMostListed)); ++index) {
        const Ball& ball = tally.balls[index];
        balls.append(QJsonObject{{"player", ball.player},
                                 {"x", ball.cell.x()},
                                 {"y", ball.cell.y()},
                                 {"early_risk", tally.earlyRisk(index)}});
    }
    answer.json["objects"] = objects;
    answer.json["balls"] = balls;
}

Result<cli::Answer> runAnalyze(const cli::Request& request) {
    Result<SelfPlay> selfPlay = selfPlayOf(request, kLongestSeconds);
    const Result<int> games = request.wholeNumber("games", GameCounts().asPlayed, 1, 1'000'000);
    const Result<SharedTable> table = tableWithinLimit(request);
    if (const Result<> usable = allOf(table, selfPlay, games); !usable)
        return failure(usable.error());

    selfPlay->layout = (*table)->layout;
    const Tally tally = playTable(*selfPlay, {*games, *games, std::min(*games / 2, kMostGamesAtOtherStrength)});
    cli::Answer answer{{{"games", tally.asPlayed.games},
                        {"strength", keyOf(tally.strength)},
                        {"unfinished", tally.unfinished},
                        {"mean_turns", tally.meanTurns()},
                        {"draws", tally.draws()},
                        {"turned_games", tally.turned.games},
                        {"first_move_win_rate", tally.openerWinRate().value}}};
    addVerdict(answer, **table, tally);
    addWinRates(answer, tally);
    addObjectsAndBalls(answer, *selfPlay->layout, tally);
    if (tally.players.size() < 2) {
        answer.text = Tr::tr("No game was played: that takes two players with balls.") + '\n';
        answer.yes = false;
    }
    return answer;
}

} // namespace

cli::Command analyzeCommand() {
    return {"analyze", Tr::tr("Judge a table by playing it many times."),
            cli::Options{{"games", "N", Tr::tr("How many games to play.")}} << selfPlayOptions(), runAnalyze};
}

} // namespace triptych::ultrapool
