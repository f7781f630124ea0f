#include "core/bowling/play/verdict.h"
#include "core/text/tr.h"
#include "core/work/machine.h"
#include "editor/bowling/commands/commands.h"
#include "editor/bowling/share/throw_animation.h"
#include "editor/commands/sharing.h"
#include "editor/commands/standard_commands.h"

namespace triptych::bowling {
namespace {

Result<PlayableScene> playableSceneOf(const cli::Request& request, const SceneSource& source) {
    return constantsOf(request).and_then([&](const Constants& constants) {
        return source(request).and_then(
            [&](const LoadedScene& loaded) { return PlayableScene::of(loaded, constants); });
    });
}

Result<bool> asksForOverview(const cli::Request& request, bool standard) {
    const QString view = request.value("view");
    if (request.has("view") && view != "overview" && view != "game")
        return failure(Tr::tr("--view takes overview or game."));
    return request.has("view") ? view == "overview" : standard;
}

Result<Vec2> askedVelocity(const cli::Request& request, const Constants& constants) {
    return request.pair("velocity").and_then([&](QPointF velocity) -> Result<Vec2> {
        if (std::hypot(velocity.x(), velocity.y()) > constants.topSpeed * 1.001)
            return failure(Tr::tr("The top speed is %1. Throw slower, or raise top_speed with --physics.")
                               .arg(constants.topSpeed));
        return Vec2(velocity.x(), velocity.y());
    });
}

Result<ThrowToShow> askedThrow(const cli::Request& request, const SceneSource& source) {
    const Result<bool> overview = asksForOverview(request, false);
    Result<LoadedScene> loaded = source(request);
    if (!overview || !loaded)
        return failure(overview ? loaded.error() : overview.error());
    const Result<PlayableScene> playable = playableSceneOf(request, [&](const cli::Request&) { return loaded; });
    if (!playable)
        return failure(playable.error());
    ThrowToShow shown{*loaded, *playable, {}, *overview};
    if (!request.has("velocity"))
        return shown;
    return askedVelocity(request, playable->constants).map([&](Vec2 velocity) {
        Session session(*playable);
        session.throwBall(velocity);
        shown.played = session.lastThrow();
        return shown;
    });
}

Result<cli::Answer> renderScene(const cli::Request& request, const SceneSource& source) {
    const Result<bool> overview = asksForOverview(request, true);
    if (!overview)
        return failure(overview.error());
    return source(request).and_then([&](const LoadedScene& loaded) {
        return renderTo(request,
                        [&](QSize size) { return *overview ? overviewFrame(loaded, size) : gameFrame(loaded, size); });
    });
}

cli::Answer outcomeOf(const Match& match, double seconds) {
    QJsonArray bodies;
    for (const BodyState& body : match.states())
        bodies << QJsonObject{
            {"position", toJson(body.position)}, {"velocity", toJson(body.velocity)}, {"fallen", body.fallen}};
    const QJsonValue ball = bodies.takeAt(kBall);
    const qsizetype down = bodies.size() - pinsLeft(match.states());
    QString text = Tr::tr("After %L1 s, pins down: %2 of %3.").arg(seconds, 0, 'f', 2).arg(down).arg(bodies.size());
    if (match.isCleared())
        text += ' ' + Tr::tr("The scene is cleared.");
    return {{{"seconds", seconds}, {"ball", ball}, {"pins", bodies}, {"cleared", match.isCleared()}}, text + '\n'};
}

Result<cli::Answer> simulateThrow(const cli::Request& request, const SceneSource& source) {
    const Result<PlayableScene> playable = playableSceneOf(request, source);
    if (!playable)
        return failure(playable.error());
    const Result<Vec2> velocity = askedVelocity(request, playable->constants);
    const Result<double> seconds =
        request.number("seconds", playable->constants.throwSeconds + kSecondsAfterThrow, 0, 3600);
    if (!velocity || !seconds)
        return failure(velocity ? seconds.error() : velocity.error());
    Match match(*playable);
    match.settle();
    match.throwBall(*velocity);
    const double passed = match.run(*seconds);
    return outcomeOf(match, passed);
}

QJsonValue steadyJson(const std::optional<SteadyThrow>& steady) {
    if (!steady)
        return {};
    return QJsonObject{{"velocity", QJsonArray{steady->velocity.x, steady->velocity.y}},
                       {"mean_pins", rounded(steady->meanPins())},
                       {"clear_rate", rounded(steady->clearRate())},
                       {"throws", steady->throws}};
}

cli::Answer answerOf(const Findings& findings) {
    const Throw best = findings.best();
    QJsonArray clearing;
    for (const Vec2& velocity : findings.clearing)
        clearing << QJsonArray{velocity.x, velocity.y};
    QJsonArray unreached;
    QStringList numbers;
    for (const int pin : findings.unreached) {
        unreached << pin;
        numbers << QString::number(pin);
    }
    QStringList lines{verdictOf(findings)};
    if (const std::optional<SteadyThrow>& steady = findings.steady; steady && steady->pinsDown > 0)
        lines << Tr::tr("To throw as a good player aims: --velocity %1,%2")
                     .arg(steady->velocity.x)
                     .arg(steady->velocity.y);
    lines << Tr::tr("Throws tried: %1.").arg(findings.throwsTried) << summaryOf(findings);
    lines.removeAll(QString());
    if (best.pinsDown > 0)
        lines << Tr::tr("To play the best throw: --velocity %1,%2").arg(best.velocity.x).arg(best.velocity.y);
    if (!numbers.isEmpty())
        lines << Tr::tr("Pins that no throw reached: %1.").arg(numbers.join(", "));
    if (!findings.complete)
        lines << Tr::tr("The time ran out before the search was done.");
    const QJsonObject bestThrow{{"velocity", QJsonArray{best.velocity.x, best.velocity.y}},
                                {"pins_down", best.pinsDown},
                                {"window_degrees", findings.windowDegrees}};
    return {{{"throws_tried", findings.throwsTried},
             {"best", best.pinsDown < 0 ? QJsonValue() : bestThrow},
             {"steady", steadyJson(findings.steady)},
             {"difficulty", findings.steady ? QJsonValue(*difficultyOf(findings)) : QJsonValue()},
             {"cleared_in", clearing.isEmpty() ? QJsonValue() : QJsonValue(clearing.size())},
             {"clearing_throws", clearing},
             {"unreached_pins", unreached},
             {"complete", findings.complete}},
            lines.join('\n') + '\n'};
}

Result<cli::Answer> analyzeScene(const cli::Request& request, const SceneSource& source) {
    const SearchOptions standard;
    const Result<int> seed = request.wholeNumber("seed", 1, 0, INT_MAX);
    const Result<int> throws = request.wholeNumber("throws", standard.throws, 1, 1'000'000);
    const Result<int> threads = request.wholeNumber("threads", coreCount(), 1, 256);
    for (const Result<int>& option : {seed, throws, threads}) {
        if (!option)
            return failure(option.error());
    }
    const Result<double> limit = request.number("time-limit", 120, 0, 1e6);
    if (!limit)
        return failure(limit.error());
    // Reading the meshes counts toward the limit.
    const QDeadlineTimer deadline(std::llround(*limit * 1000));
    return playableSceneOf(request, source).map([&](const PlayableScene& playable) {
        return answerOf(searchThrows(playable, {static_cast<unsigned>(*seed), *throws, *threads, deadline}));
    });
}

cli::Command simulateCommand(const SceneSource& source) {
    return {"simulate",
            Tr::tr("Play one throw until all is still."),
            {{"velocity", "VX,VY", Tr::tr("The speed that the ball starts with.")},
             {"seconds", "S", Tr::tr("Stop after this time.")},
             cli::physicsOption()},
            [source](const cli::Request& request) { return simulateThrow(request, source); }};
}

cli::Command analyzeCommand(const SceneSource& source) {
    return {"analyze",
            Tr::tr("Judge a scene by trying many throws."),
            {{"throws", "N", Tr::tr("How many first throws to try.")},
             cli::seedOption(),
             cli::threadsOption(),
             cli::timeLimitOption(),
             cli::physicsOption()},
            [source](const cli::Request& request) { return analyzeScene(request, source); }};
}

} // namespace

Result<Constants> constantsOf(const cli::Request& request) {
    return request.tunableValues(tuning().tunables()).map([](const physics::TunableValues& values) {
        return tuning().constants(values);
    });
}

std::vector<cli::Command> playingCommands(const SceneSource& source, const SceneSource& toPlay) {
    const cli::Option view{"view", "overview|game", Tr::tr("Show all of the scene, or what the player sees.")};
    const cli::Option velocity{"velocity", "VX,VY", Tr::tr("The speed that the ball starts with.")};
    const SceneSource playable = toPlay ? toPlay : source;
    const cli::Command render = cli::renderCommand(
        {cli::imageSizeOption(), view}, [source](const cli::Request& request) { return renderScene(request, source); });
    const auto animate = [playable](const cli::Request& request, const AnimationOptions& options) {
        return askedThrow(request, playable).and_then([&](const ThrowToShow& shown) {
            return prepareThrowAnimation(shown, options, request.output);
        });
    };
    return {cli::withAnimation(render, {velocity, cli::physicsOption()}, animate), simulateCommand(playable),
            analyzeCommand(playable)};
}

} // namespace triptych::bowling
