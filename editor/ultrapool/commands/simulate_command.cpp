#include "core/text/tr.h"
#include "core/ultrapool/play/simulation.h"
#include "editor/commands/sharing.h"
#include "editor/ultrapool/commands/play_commands.h"
#include "editor/ultrapool/commands/table_request.h"
#include "editor/ultrapool/share/shot_animation.h"

#include <QJsonArray>

namespace triptych::ultrapool {
namespace {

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

Result<ShotsToShow> shotsOfRequest(const cli::Request& request, const TableToExport& drawn) {
    const Result<SelfPlay> play = selfPlayOf(request, kLongestSeconds);
    if (!play)
        return failure(play.error());
    const SharedTableLayout layout = drawn.table->layout;
    ShotsToShow shown{layout, play->constants, drawn.skin, openingBalls(*layout)};
    if (!request.has("ball") && !request.has("velocity"))
        return withComputerGame(shown, GamePosition::opening(*layout, play->playerLimit), play->seed);
    return shotOf(request, *layout).map([&](const Shot& shot) {
        shown.shots = {shot};
        return shown;
    });
}

cli::Options shotOptions() {
    return {{"ball", "X,Y", Tr::tr("The cell of the ball to shoot.")},
            {"velocity", "VX,VY", Tr::tr("The speed that the ball starts with.")},
            cli::physicsOption()};
}

} // namespace

cli::Command withShotAnimation(cli::Command render, Result<TableToExport> (*open)(const cli::Request&)) {
    const auto prepare = [open](const cli::Request& request, const AnimationOptions& options) {
        return open(request)
            .and_then([&](const TableToExport& drawn) { return shotsOfRequest(request, drawn); })
            .and_then([&](const ShotsToShow& shown) { return prepareShotAnimation(shown, options, request.output); });
    };
    return cli::withAnimation(std::move(render), shotOptions() << cli::seedOption(), prepare);
}

cli::Command simulateCommand() {
    return {"simulate", Tr::tr("Play one shot until all is still."),
            shotOptions() << cli::Option{"seconds", "S", Tr::tr("Stop after this time.")}, runSimulate};
}

} // namespace triptych::ultrapool
