#include "editor/bowling/course/course_files.h"

#include "core/bowling/course/building/from_scene.h"
#include "core/bowling/course/building/game_files.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/window/exporting.h"

#include <QDir>
#include <QMenu>

namespace triptych::bowling {
namespace {

void startCourseFrom(Host& host, const SceneDocument& scene) {
    const Format format = courseFormat();
    const QString name = QFileInfo(scene.name()).completeBaseName() + ".course";
    const QString path = askFileToSave(host.widget(), Tr::tr("New Course"), QDir(scene.folder()).filePath(name),
                                       {fileFilter(format.name, format.patterns)});
    if (path.isEmpty())
        return;
    const Result<> written =
        courseFromScene(scene.loaded(), QFileInfo(path).absolutePath()).and_then([&](const Course& course) {
            return writeBytes(path, writeCourse(course));
        });
    if (succeeded(host.widget(), written))
        host.openFile(path);
}

} // namespace

void startCourse(Host& host) {
    host.openUntitled(courseFormat().id, "lane.course", Text(writeCourse({})));
}

void addMakeCourseAction(Editor& editor, const SceneDocument& scene) {
    const ActionSpec spec{"scene.makeCourse",
                          Tr::tr("Make a Course of This Scene…"),
                          "track",
                          {},
                          Tr::tr("Start a course with this scene's meshes and bodies as its parts, to add tracks and "
                                 "shapes that stay editable.")};
    editor.menu({"scene", {}})->addAction(makeAction(&editor, spec, [&editor, &scene] {
        startCourseFrom(editor.host(), scene);
    }));
}

void tellIfBuilt(Editor& editor, const SceneDocument& scene) {
    const QString source = scene.path().isEmpty() ? QString() : sourceOfScene(scene.path());
    if (source == scene.path())
        return;
    const QString message =
        Tr::tr("This scene is built from %1. Make your changes there.").arg(QFileInfo(source).fileName());
    // The message waits until the tab is in front.
    QMetaObject::invokeMethod(&editor, [&editor, message] { editor.host().tell(message); }, Qt::QueuedConnection);
}

bool buildGameFiles(Host& host, const Document& course) {
    const QString path = scenePathOf(course.path());
    const QString name = QFileInfo(path).fileName();
    const QString label = Tr::tr("Building %1…").arg(name);
    const std::optional<Result<PreparedExport>> prepared =
        withProgress(host.widget(), label, [file = levelFileOf(course), path] { return prepareGameFiles(file, path); });
    if (!prepared || !succeeded(host.widget(), *prepared))
        return false;
    const QStringList& replaced = (*prepared)->replaced;
    if (!replaced.isEmpty() &&
        !ask(host.widget(),
             Tr::tr("These files were changed by hand, or were not built from this course. Replace them?"),
             replaced.join('\n'), {Tr::tr("&Replace")})) {
        host.tell(Tr::tr("%1 was left as it is, so it differs from the course.").arg(name));
        return false;
    }
    const std::optional<Result<>> written = withProgress(host.widget(), label, (*prepared)->write, false);
    if (!written || !succeeded(host.widget(), *written))
        return false;
    host.tell(Tr::tr("Built %1 and its meshes for the game.").arg(name));
    return true;
}

} // namespace triptych::bowling
