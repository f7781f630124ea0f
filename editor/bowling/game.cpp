#include "editor/bowling/game.h"

#include "core/bowling/course/building/game_files.h"
#include "core/bowling/course/building/project_course.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/modelling/primitives.h"
#include "core/text/tr.h"
#include "editor/bowling/course/course_editor.h"
#include "editor/bowling/course/course_files.h"
#include "editor/bowling/export/exporters.h"
#include "editor/bowling/list/list_editor.h"
#include "editor/bowling/mesh/exchange_dialogs.h"
#include "editor/bowling/mesh/mesh_editor.h"
#include "editor/bowling/project/project_kinds.h"
#include "editor/bowling/render/thumbnail.h"
#include "editor/bowling/scene/scene_editor.h"
#include "editor/bowling/viewport/mesh_work.h"
#include "editor/bowling/viewport/new_files.h"
#include "editor/shell/look/dialogs.h"

#include <QDir>

namespace triptych::bowling {
namespace {

void startScene(Host& host) {
    if (const QString path = askAndWriteNewScene(host, {}); !path.isEmpty())
        host.openFile(path);
}

/// The game knows its list by name, so a folder has one at most. A new one takes in the scenes that are there.
void startLevelSet(Host& host) {
    const QString folder = askFolder(host.widget(), Tr::tr("Choose a Folder for the Level Set"));
    if (folder.isEmpty())
        return;
    if (const QString existing = findNamedFile({}, folder, kSceneListName); !existing.isEmpty()) {
        host.openFile(existing);
        host.tell(Tr::tr("That folder has a level set already, and this is it."));
        return;
    }
    QStringList names = QDir(folder).entryList(sceneFormat().patterns, QDir::Files);
    NamedFiles files;
    if (names.isEmpty()) {
        names << "lane.scene";
        files = newSceneFiles(folder, names.front());
    }
    files.insert(files.begin(), {kSceneListName, writeSceneList(names)});
    if (succeeded(host.widget(), writeInto(folder, files)))
        host.openFile(QDir(folder).filePath(kSceneListName));
}

void startMesh(Host& host) {
    host.openUntitled(meshFormat().id, "mesh.trx", Text(writeMesh(Primitive::standard(Primitive::Shape::Box).faces())));
}

bool hasOneColour(const Faces& faces) {
    const Colour first = faces.front().colours[0];
    return std::ranges::all_of(faces,
                               [&](const Face& face) { return face.colours == std::array{first, first, first}; });
}

Result<> importAsMesh(Host& host, const QString& path) {
    std::optional<Result<Faces>> read = askAndImport(host.widget(), path);
    if (!read || !*read)
        return read ? Result<>(failure(read->error())) : Result<>();
    const auto faces = std::make_shared<const Faces>(std::move(**read));
    const std::optional<Result<Text>> text =
        runMeshWork(Tr::tr("Import"), std::ssize(*faces),
                    [faces](const std::stop_token& stop) { return Result<Text>(Text(writeMesh(*faces, stop))); });
    if (!text || !*text)
        return text ? Result<>(failure(text->error())) : Result<>();
    const QString name = usableFileName(QFileInfo(path).completeBaseName() + ".trx");
    const Editor* editor = host.openUntitled(meshFormat().id, name, **text, true);
    // The game has no lights, so one colour all over would show no shape.
    const MeshOperation daylight = [](const Mesh& mesh, const std::stop_token&) {
        return MeshChange{paintDaylight(mesh, indexRange(0, mesh.faceCount()))};
    };
    if (editor && hasOneColour(*faces) &&
        static_cast<MeshDocument&>(editor->document()).change(Tr::tr("Paint Daylight"), std::ssize(*faces), daylight))
        host.tell(Tr::tr("The model has one colour, so daylight was painted on. Undo takes it off."));
    return {};
}

QImage courseThumbnail(const QString& path, const Text& text, QSize size) {
    return loadedSceneThumbnail(LoadedCourse::of({path, {text}}).built.loaded, size);
}

ProjectKind courseProjectKind() {
    return {.read = readProjectCourse};
}

/// Returns the scenes' kind with the action that makes a course of one. A scene's editor knows nothing of courses.
DocumentKind withMakeCourse(DocumentKind scenes) {
    scenes.makeEditor = [](Document& document, Host& host) -> Editor* {
        auto& scene = static_cast<SceneDocument&>(document);
        auto* editor = new SceneEditor(scene, host);
        addMakeCourseAction(*editor, scene);
        tellIfBuilt(*editor, scene);
        return editor;
    };
    return scenes;
}

} // namespace

Game game() {
    const auto sample = [](const QString& title, const char* name) {
        return Sample{title, QString(":/samples/bowling/") + name, true};
    };
    return {"almostBowling",
            {withMakeCourse(documentKind<SceneDocument, SceneEditor>(sceneFormat(), "scene", sceneThumbnail,
                                                                     sceneExporters(), sceneProjectKind)),
             documentKind<MeshDocument, MeshEditor>(meshFormat(), "mesh", meshThumbnail, {}, meshProjectKind),
             documentKind<ListDocument, ListEditor>(sceneListFormat(), "level-set", sceneListThumbnail,
                                                    levelSetExporters(), sceneListProjectKind),
             documentKind<CourseDocument, CourseEditor>(courseFormat(), "track", courseThumbnail, courseExporters(),
                                                        courseProjectKind)},
            {{"course", Tr::tr("New Course"), "track", startCourse,
              Tr::tr("Draw a bowling track, put pins on it, and throw the first ball.")},
             {"scene", Tr::tr("New Scene…"), "scene", startScene},
             {"scenelist", Tr::tr("New Level Set…"), "level-set", startLevelSet},
             {"trx", Tr::tr("New Mesh"), "mesh", startMesh}},
            {{Tr::tr("3D model"), modelPatterns(), importAsMesh}},
            {{Tr::tr("The Valley"), ":/samples/courses/valley.course"},
             {Tr::tr("The Corkscrew"), ":/samples/courses/corkscrew.course"},
             {Tr::tr("The Lagoon"), ":/samples/courses/lagoon.course"},
             sample(Tr::tr("All Five Scenes"), kSceneListName),
             sample(Tr::tr("The Bend"), "bend.scene"),
             sample(Tr::tr("The Leap"), "leap.scene"),
             sample(Tr::tr("The Gorge"), "gorge.scene")},
            {},
            "bowling"};
}

} // namespace triptych::bowling
