#include "core/bowling/course/building/course_references.h"
#include "core/bowling/course/building/from_scene.h"
#include "core/bowling/course/building/game_files.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/scene/scene_file.h"
#include "core/text/tr.h"
#include "editor/bowling/export/exporters.h"
#include "editor/bowling/render/thumbnail.h"
#include "editor/render/zip_export.h"

#include <QFileInfo>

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

Result<PreparedExport> prepareCourseZip(const LevelFile& level, const QString& path) {
    const LoadedCourse course = LoadedCourse::of(level);
    Packing packing = packWithReferences(level, courseReferences(level));
    for (const Part& part : course.file.course.parts) {
        const LoadedModel* model = course.models.of(part);
        for (const QString& named : model ? model->paths.mid(1) : QStringList())
            packing.addFile(named, QFileInfo(named).fileName());
    }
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
