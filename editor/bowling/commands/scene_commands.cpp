#include "core/bowling/checks/checks.h"
#include "core/bowling/level_set/formats.h"
#include "core/text/tr.h"
#include "core/work/machine.h"
#include "editor/bowling/commands/commands.h"
#include "editor/bowling/export/exporters.h"
#include "editor/commands/standard_commands.h"

namespace triptych::bowling {
namespace {

LoadedScene loadedSceneOf(const SceneFile& file, const cli::Request& request) {
    MeshCache cache;
    return LoadedScene::load(file.scene, folderOf(request), {}, cache);
}

Result<Constants> constantsOf(const cli::Request& request) {
    return request.tunableValues(tuning().tunables()).map([](const physics::TunableValues& values) {
        return tuning().constants(values);
    });
}

Result<SceneFile> sceneWithinLimit(const cli::Request& request) {
    SceneFile file = SceneFile::parse(request.source.text);
    if (file.tooManyPins)
        return failure(Tr::tr("A scene may have %1 pins at most.").arg(limits::kPins));
    return file;
}

Result<PlayableScene> playableSceneOf(const cli::Request& request) {
    const Result<SceneFile> read = sceneWithinLimit(request);
    if (!read)
        return failure(read.error());
    const SceneFile& file = *read;
    bool readable = file.entry(SceneKey::LowerBound).value.isValid();
    for (int item = kBall; item <= file.scene.pinCount(); ++item) {
        for (const SceneKey key : {SceneKey::Location, SceneKey::Radius, SceneKey::Mass})
            readable = readable && file.entry(key, item).value.isValid();
    }
    if (!readable)
        return failure(Tr::tr("%1 has values that are missing or cannot be read. Run check on it.").arg(request.path));
    return constantsOf(request).and_then(
        [&](const Constants& constants) { return PlayableScene::of(loadedSceneOf(file, request), constants); });
}

Result<Problems> checkSceneFile(const cli::Request& request) {
    const SceneFile file = SceneFile::parse(request.source.text);
    return constantsOf(request).map(
        [&](const Constants& constants) { return checkScene(file, loadedSceneOf(file, request), constants); });
}

cli::Answer sceneInfo(const SceneFile& file) {
    const Scene& scene = file.scene;
    // The editor makes do with a default where a value is missing or faulty, but a script must not be told one.
    const auto ifRead = [&](SceneKey key, const QJsonValue& value, int item = kBall) {
        return file.entry(key, item).value.isValid() ? value : QJsonValue();
    };
    QJsonArray bodies;
    for (int item = kBall; item <= scene.pinCount(); ++item) {
        const Body& body = scene.bodies[item];
        bodies << QJsonObject{{"location", ifRead(SceneKey::Location, toJson(body.location), item)},
                              {"radius", ifRead(SceneKey::Radius, body.radius, item)},
                              {"mass", ifRead(SceneKey::Mass, body.mass, item)},
                              {"mesh", ifRead(SceneKey::Mesh, body.mesh, item)}};
    }
    const QJsonValue ball = bodies.takeAt(kBall);
    return cli::Answer{{{"format", "scene"},
                        {"bgcolor", ifRead(SceneKey::Background, toJson(scene.background))},
                        {"txtcolor", ifRead(SceneKey::TextColour, toJson(scene.textColour))},
                        {"lower_bound", ifRead(SceneKey::LowerBound, scene.lowerBound)},
                        {"world_mesh", ifRead(SceneKey::WorldMesh, scene.worldMesh)},
                        {"collision_mesh", ifRead(SceneKey::CollisionMesh, scene.collisionMesh)},
                        {"camera", ifRead(SceneKey::Camera, toJson(scene.camera))},
                        {"ball", ball},
                        {"pins", bodies}},
                       Tr::tr("An almostBowling scene with %n pin(s).", nullptr, scene.pinCount()) + '\n' +
                           Tr::tr("Meshes: %1").arg(meshNames(scene).join(", ")) + '\n'};
}

Result<cli::Answer> renderScene(const cli::Request& request) {
    const QString view = request.has("view") ? request.value("view") : "overview";
    if (view != "overview" && view != "game")
        return failure(Tr::tr("--view takes overview or game."));
    const Result<SceneFile> file = sceneWithinLimit(request);
    if (!file)
        return failure(file.error());
    const LoadedScene loaded = loadedSceneOf(*file, request);
    return renderTo(request,
                    [&](QSize size) { return view == "game" ? gameFrame(loaded, size) : overviewFrame(loaded, size); });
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

Result<cli::Answer> simulateThrow(const cli::Request& request) {
    const Result<PlayableScene> playable = playableSceneOf(request);
    if (!playable)
        return failure(playable.error());
    const Result<QPointF> velocity = request.pair("velocity");
    const Result<double> seconds =
        request.number("seconds", playable->constants.throwSeconds + kSecondsAfterThrow, 0, 3600);
    if (!velocity || !seconds)
        return failure(velocity ? seconds.error() : velocity.error());
    if (std::hypot(velocity->x(), velocity->y()) > playable->constants.topSpeed * 1.001)
        return failure(Tr::tr("The top speed is %1. Throw slower, or raise top_speed with --physics.")
                           .arg(playable->constants.topSpeed));
    Match match(*playable);
    match.settle();
    match.throwBall({velocity->x(), velocity->y()});
    const double passed = match.run(*seconds);
    return outcomeOf(match, passed);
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
    QStringList lines{Tr::tr("Throws tried: %1.").arg(findings.throwsTried), summaryOf(findings)};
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
             {"cleared_in", clearing.isEmpty() ? QJsonValue() : QJsonValue(clearing.size())},
             {"clearing_throws", clearing},
             {"unreached_pins", unreached},
             {"complete", findings.complete}},
            lines.join('\n') + '\n'};
}

Result<cli::Answer> analyzeScene(const cli::Request& request) {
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
    return playableSceneOf(request).map([&](const PlayableScene& playable) {
        return answerOf(searchThrows(playable, {static_cast<unsigned>(*seed), *throws, *threads, deadline}));
    });
}

cli::Command simulateCommand() {
    return {"simulate",
            Tr::tr("Play one throw until all is still."),
            {{"velocity", "VX,VY", Tr::tr("The speed that the ball starts with.")},
             {"seconds", "S", Tr::tr("Stop after this time.")},
             cli::physicsOption()},
            simulateThrow};
}

cli::Command analyzeCommand() {
    return {"analyze",
            Tr::tr("Judge a scene by trying many throws."),
            {{"throws", "N", Tr::tr("How many first throws to try.")},
             cli::seedOption(),
             cli::threadsOption(),
             cli::timeLimitOption(),
             cli::physicsOption()},
            analyzeScene};
}

} // namespace

cli::FormatCommands sceneCommands() {
    const cli::Option view{"view", "overview|game", Tr::tr("Show all of the scene, or what the player sees.")};
    return {
        sceneFormat(),
        {checkSceneFile, {cli::physicsOption()}},
        {
            cli::infoCommand({}, [](const cli::Request& request) { return sceneWithinLimit(request).map(sceneInfo); }),
            cli::convertCommand(sceneExporters()),
            cli::renderCommand({cli::imageSizeOption(), view}, renderScene),
            simulateCommand(),
            analyzeCommand(),
        }};
}

} // namespace triptych::bowling
