#include "editor/ultrapool/commands/play_commands.h"

#include "core/text/tr.h"
#include "core/ultrapool/config/config.h"
#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/selfplay/verdict.h"
#include "core/ultrapool/table/format_checks.h"

#include <QJsonArray>
#include <QThread>

namespace triptych::ultrapool {
namespace {

/// This stands for no limit. It is eleven days.
constexpr double kLongestSeconds = 1e6;
/// Listing a million objects would take longer than a time limit allows, and no table for play has this many.
constexpr size_t kMostListedObjects = 20'000;

/// The first failure among these, if there is one.
template <typename... T>
Result<> allOf(const Result<T>&... results) {
    for (const QString* why : {(results ? nullptr : &results.error())...}) {
        if (why)
            return failure(*why);
    }
    return {};
}

Result<Constants> constantsOf(const cli::Request& request) {
    return request.knobValues(tuning().knobs()).map([](const physics::KnobValues& values) {
        return tuning().constants(values);
    });
}

Result<Shot> shotOf(const cli::Request& request, const TableLayout& layout) {
    const Result<QPointF> cell = request.pair("ball");
    const Result<QPointF> velocity = request.pair("velocity");
    if (!cell || !velocity)
        return failure(cell ? velocity.error() : cell.error());
    const auto ball = std::ranges::find_if(
        layout.balls(), [&](const Ball& each) { return each.cell.x() == cell->x() && each.cell.y() == cell->y(); });
    if (ball == layout.balls().end())
        return failure(Tr::tr("There is no ball at %1. `info` lists the balls.").arg(request.value("ball")));
    return Shot{static_cast<int>(ball - layout.balls().begin()), *velocity};
}

QString keyOf(const Event& event, const TableLayout& layout) {
    if (event.met == Event::Met::Block)
        return keyOf(layout.blocks()[event.block].kind);
    return event.met == Event::Met::Ball ? "ball" : "cushion";
}

cli::Answer describeShot(const Simulation& simulation, const TableLayout& layout, bool withVelocity) {
    cli::Answer answer;
    QJsonArray events;
    for (const Event& event : simulation.events()) {
        events.append(QJsonObject{{"time", event.time}, {"ball", event.ball + 1}, {"kind", keyOf(event, layout)}});
        answer.text +=
            Tr::tr("%1 s  ball %2: %3").arg(event.time, 7, 'f', 3).arg(event.ball + 1).arg(keyOf(event, layout)) + '\n';
    }
    answer.text += Tr::tr("After %1 s:").arg(simulation.seconds(), 0, 'f', 3) + '\n';
    QJsonArray balls;
    for (const BallState& ball : simulation.balls()) {
        QJsonObject object{{"player", ball.player},
                           {"position", QJsonArray{ball.position.x(), ball.position.y()}},
                           {"radius", ball.radius},
                           {"mass", ball.mass()},
                           {"pocketed", ball.pocketed}};
        if (withVelocity)
            object["velocity"] = QJsonArray{ball.velocity.x(), ball.velocity.y()};
        balls.append(object);
        const QString where =
            ball.pocketed ? Tr::tr("is in a pocket")
                          : Tr::tr("is at %1, %2").arg(ball.position.x(), 0, 'f', 2).arg(ball.position.y(), 0, 'f', 2);
        answer.text += Tr::tr("  ball %1, of player %2, %3").arg(balls.size()).arg(ball.player).arg(where) + '\n';
    }
    answer.json = {{"seconds", simulation.seconds()}, {"balls", balls}, {"events", events}};
    return answer;
}

QString inWords(const Rate& rate) {
    return Tr::tr("%1% (%2 to %3)")
        .arg(qRound(rate.value * 100))
        .arg(qRound(rate.low * 100))
        .arg(qRound(rate.high * 100));
}

cli::Answer describeGames(const Table& table, const Tally& tally) {
    cli::Answer answer;
    answer.text = Tr::tr("%n game(s), and as many with each player beginning in turn.", nullptr, tally.games) + '\n';
    QJsonArray players;
    for (const int player : tally.players) {
        const Rate rate = tally.winRate(player);
        const Rate turned = tally.turnedWinRate(player);
        players.append(QJsonObject{{"player", player},
                                   {"win_rate", rate.value},
                                   {"interval", QJsonArray{rate.low, rate.high}},
                                   {"turned_win_rate", turned.value},
                                   {"turned_interval", QJsonArray{turned.low, turned.high}}});
        answer.text +=
            Tr::tr("Player %1 wins %2; with the order turned, %3.").arg(player).arg(inWords(rate), inWords(turned)) +
            '\n';
    }
    answer.text += Tr::tr("Whoever begins wins %1.").arg(inWords(tally.openerWinRate())) + '\n';
    answer.text += Tr::tr("A game takes %1 turns. Draws: %2. Never ending: %3.")
                       .arg(tally.meanTurns(), 0, 'f', 1)
                       .arg(tally.draws)
                       .arg(tally.unfinished) +
                   '\n';

    QJsonArray objects;
    for (size_t index = 0; index < std::min(tally.touches.size(), kMostListedObjects); ++index) {
        const Block& block = table.layout->blocks()[index];
        objects.append(QJsonObject{{"kind", keyOf(block.kind)},
                                   {"x", block.cells.x()},
                                   {"y", block.cells.y()},
                                   {"touches", tally.touches[index]}});
        if (block.kind == Kind::Pocket || tally.touches[index] == 0)
            answer.text += Tr::tr("%1 at %2, %3: %n ball(s).", nullptr, static_cast<int>(tally.touches[index]))
                               .arg(nameOf(block.kind))
                               .arg(block.cells.x())
                               .arg(block.cells.y()) +
                           '\n';
    }
    QJsonArray warnings;
    for (const Problem& problem : judgeTable(table, tally)) {
        warnings.append(QJsonObject{{"code", problem.code}, {"message", problem.message}});
        answer.text += problem.message + '\n';
    }
    answer.json = {{"games", tally.games},
                   {"players", players},
                   {"unfinished", tally.unfinished},
                   {"mean_turns", tally.meanTurns()},
                   {"draws", tally.draws},
                   {"turned_games", tally.turnedGames},
                   {"first_move_win_rate", tally.openerWinRate().value},
                   {"objects", objects},
                   {"warnings", warnings}};
    return answer;
}

Result<cli::Answer> runSimulate(const cli::Request& request) {
    const Result<SharedTable> table = tableWithinLimit(request);
    if (!table)
        return failure(table.error());
    const SharedTableLayout layout = (*table)->layout;
    const Result<Shot> shot = shotOf(request, *layout);
    const Result<double> seconds = request.number("seconds", kLongestSeconds, 0, kLongestSeconds);
    const Result<Constants> constants = constantsOf(request);
    if (const Result<> usable = allOf(shot, seconds, constants); !usable)
        return failure(usable.error());

    Simulation simulation(layout, openingBalls(*layout), *shot, *constants);
    while (!simulation.isStill() && simulation.seconds() < *seconds)
        simulation.step();
    cli::Answer answer = describeShot(simulation, *layout, request.has("seconds"));
    if (std::hypot(shot->velocity.x(), shot->velocity.y()) > constants->topSpeed) {
        answer.json["limited_to"] = constants->topSpeed;
        answer.text.prepend(Tr::tr("The shot is played at the top speed, %1.").arg(constants->topSpeed) + '\n');
    }
    return answer;
}

Result<cli::Answer> runAnalyze(const cli::Request& request) {
    const Result<Constants> constants = constantsOf(request);
    const Result<int> games = request.wholeNumber("games", SelfPlay().games, 1, 1'000'000);
    const Result<int> seed = request.wholeNumber("seed", 1, 0, std::numeric_limits<int>::max());
    const Result<int> threads = request.wholeNumber("threads", QThread::idealThreadCount(), 1, 256);
    const Result<double> seconds = request.number("time-limit", kLongestSeconds, 0, kLongestSeconds);
    const Result<SharedTable> read = tableWithinLimit(request);
    if (const Result<> usable = allOf(read, constants, games, seed, threads, seconds); !usable)
        return failure(usable.error());

    const SharedTable& table = *read;
    const SharedConfig config = configBeside({}, request.path);
    const Tally tally = playTable({table->layout, *constants, config ? config->playerCount() : kMostPlayers, *games,
                                   static_cast<quint32>(*seed), *threads, QDeadlineTimer(qRound64(*seconds * 1000))});
    cli::Answer answer = describeGames(*table, tally);
    if (tally.players.size() < 2) {
        answer.text = Tr::tr("No game was played: that takes two players with balls.") + '\n';
        answer.yes = false;
    }
    return answer;
}

} // namespace

Result<SharedTable> tableWithinLimit(const cli::Request& request) {
    SharedTable table = parseTable(request.source.text);
    if (table->size().isEmpty() && !table->drawnSize.isEmpty())
        return failure(checkFormat(table).front().message);
    return table;
}

cli::Command simulateCommand() {
    return {"simulate",
            Tr::tr("Play one shot until all is still."),
            {{"ball", "X,Y", Tr::tr("The cell of the ball to shoot.")},
             {"velocity", "VX,VY", Tr::tr("The speed that the ball starts with.")},
             {"seconds", "S", Tr::tr("Stop after this time.")},
             cli::physicsOption()},
            runSimulate};
}

cli::Command analyzeCommand() {
    return {"analyze",
            Tr::tr("Judge a table by playing it many times."),
            {{"games", "N", Tr::tr("How many games to play.")},
             cli::seedOption(),
             cli::threadsOption(),
             cli::timeLimitOption(),
             cli::physicsOption()},
            runAnalyze};
}

} // namespace triptych::ultrapool
