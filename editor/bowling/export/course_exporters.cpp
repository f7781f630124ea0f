#include "core/bowling/course/building/course_references.h"
#include "core/bowling/course/building/from_scene.h"
#include "core/bowling/course/building/game_files.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/scene/scene_file.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/export/exporters.h"
#include "editor/bowling/render/thumbnail.h"
#include "editor/render/zip_export.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

namespace triptych::bowling {
namespace {

Result<PreparedExport> prepareCourse(const LevelFile& level, const QString& path) {
    const SceneFile file = SceneFile::parse(level.source.text);
    if (hasErrors(file.problems))
        return PreparedExport{.refusal =
                                  Tr::tr("%1 has errors. Open it to see them.").arg(QFileInfo(level.path).fileName())};
    MeshCache cache;
    const QString home = level.path.isEmpty() ? QString() : QFileInfo(level.path).absolutePath();
    return courseFromScene(LoadedScene::load(file.scene, home, level.files, cache), QFileInfo(path).absolutePath())
        .map([&](const Course& course) { return prepareCopy({Text(writeCourse(course))}, path); });
}

/// Adds the scene and the meshes that the course builds, with a list, so that the game can play the zip as it is.
Result<> addBuiltFiles(Packing& packing, const LevelFile& level) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(folder.errorString());
    const QString scene = QFileInfo(scenePathOf(level.path)).fileName();
    Result<> built = prepareGameFiles(level, folder.filePath(scene)).and_then([](const PreparedExport& files) {
        return files.refusal.isEmpty() ? files.write() : failure(files.refusal);
    });
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files)) {
        built = built.and_then([&] { return readBytes(file.filePath(), limits::kMeshBytes); })
                    .map([&](const QByteArray& bytes) { packing.addBytes(file.fileName(), bytes); });
    }
    return built.map([&] { packing.addBytes(kSceneListName, writeSceneList({scene})); });
}

Result<PreparedExport> prepareCourseZip(const LevelFile& level, const QString& path) {
    const LoadedCourse course = LoadedCourse::of(level);
    Packing packing = packWithReferences(level, courseReferences(level));
    for (const Part& part : course.file.course.parts) {
        const LoadedModel* model = course.models.of(part);
        for (const QString& named : model ? model->paths.mid(1) : QStringList())
            packing.addFile(named, QFileInfo(named).fileName());
    }
    // A course with faults builds nothing, and is packed as it is, so that it can be sent to someone who mends it.
    if (const Result<> built = addBuiltFiles(packing, level); !built && LoadedCourse::ofSound(level))
        return failure(built.error());
    return prepareZip(std::move(packing), loadedSceneThumbnail(course.built.loaded, kZipPicture), path);
}

} // namespace

Exporter<LevelFile> courseZipExporter() {
    return {zipFormat(), prepareCourseZip};
}

Exporter<LevelFile> builtSceneExporter() {
    return {{sceneFormat().id, sceneFormat().name, {"scene"}}, prepareGameFiles};
}

Exporter<LevelFile> courseExporter() {
    return {{courseFormat().id, courseFormat().name, {"course"}}, prepareCourse};
}

} // namespace triptych::bowling
