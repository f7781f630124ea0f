#include "core/bowling/checks/checks.h"
#include "core/bowling/level_set/formats.h"
#include "core/text/tr.h"
#include "editor/bowling/commands/commands.h"
#include "editor/bowling/export/exporters.h"
#include "editor/commands/standard_commands.h"

namespace triptych::bowling {
namespace {

LoadedScene loadedSceneOf(const SceneFile& file, const cli::Request& request) {
    MeshCache cache;
    return LoadedScene::load(file.scene, folderOf(request), {}, cache);
}

Result<SceneFile> sceneWithinLimit(const cli::Request& request) {
    SceneFile file = SceneFile::parse(request.source.text);
    if (file.tooManyPins)
        return failure(Tr::tr("A scene may have %1 pins at most.").arg(limits::kPins));
    return file;
}

Result<LoadedScene> sceneToPlay(const cli::Request& request) {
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
    return loadedSceneOf(file, request);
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

} // namespace

cli::FormatCommands sceneCommands() {
    std::vector<cli::Command> all{
        cli::infoCommand({}, [](const cli::Request& request) { return sceneWithinLimit(request).map(sceneInfo); }),
        cli::convertCommand(sceneExporters())};
    const SceneSource toDraw = [](const cli::Request& request) {
        return sceneWithinLimit(request).map([&](const SceneFile& file) { return loadedSceneOf(file, request); });
    };
    std::ranges::move(playingCommands(toDraw, sceneToPlay), std::back_inserter(all));
    return {sceneFormat(), {checkSceneFile, {cli::physicsOption()}}, all};
}

} // namespace triptych::bowling
