#include "editor/bowling/viewport/new_files.h"

#include "core/bowling/level_set/formats.h"
#include "core/bowling/modelling/new_scene.h"
#include "core/text/tr.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/editor.h"

#include <QDir>

namespace triptych::bowling {

QString askAndWriteNewScene(Host& host, const QString& folder) {
    const Format format = sceneFormat();
    const QString suggestion =
        folder.isEmpty() ? "lane.scene" : QDir(folder).filePath(freeFileName(folder, "lane", ".scene"));
    const QString path =
        askFileToSave(host.widget(), Tr::tr("New Scene"), suggestion, {fileFilter(format.name, format.patterns)});
    if (path.isEmpty())
        return {};
    const QFileInfo file(path);
    const QString fault = faultOfFileName(file.fileName());
    const Result<> written =
        fault.isEmpty() ? writeInto(file.path(), newSceneFiles(file.path(), file.fileName())) : failure(fault);
    return succeeded(host.widget(), written) ? path : QString();
}

void startSceneOn(Host& host, Document& meshDocument, const Mesh& mesh) {
    if (!host.ensureHasFolder(meshDocument))
        return;
    const Result<NamedFiles> files = newSceneFilesOn(mesh, meshDocument.path());
    if (succeeded(host.widget(), files) && succeeded(host.widget(), writeInto(meshDocument.folder(), *files)))
        host.openFile(QDir(meshDocument.folder()).filePath(files->front().name));
}

void addToLevelSet(Host& host, const QString& scenePath) {
    const QString name = QFileInfo(scenePath).fileName();
    const QString folder = QFileInfo(scenePath).absolutePath();
    if (const QString fault = faultOfFileName(name); !fault.isEmpty()) {
        showError(host.widget(), fault);
        return;
    }
    const QString path = findNamedFile(host.workspace().files(), folder, kSceneListName);
    if (path.isEmpty()) {
        if (succeeded(host.widget(), writeInto(folder, {{kSceneListName, writeSceneList({name})}})))
            host.openFile(QDir(folder).filePath(kSceneListName));
    } else if (const Editor* editor = host.openFile(path)) {
        const SceneList list = SceneList::parse(editor->document().text());
        if (list.names().contains(name, Qt::CaseInsensitive))
            host.tell(Tr::tr("The level set has %1 already.").arg(name));
        else
            editor->document().apply(Tr::tr("Add Scenes"), changeSceneList(list, list.names() << name));
    }
}

void offerToBringMeshes(QWidget* parent, const LoadedScene& old, const Document& scene) {
    QStringList names;
    for (const QString& name : meshNames(old.scene)) {
        if (old.mesh(name) && faultOfFileName(name).isEmpty() &&
            findNamedFile(scene.files(), scene.folder(), name).isEmpty())
            names << name;
    }
    if (names.isEmpty() ||
        !ask(parent, Tr::tr("The scene's meshes are not in its new folder."), names.join('\n'), {Tr::tr("Copy Them")}))
        return;
    NamedFiles copies;
    for (const QString& name : std::as_const(names))
        copies.push_back({name, old.mesh(name)->text().bytes()});
    succeeded(parent, writeInto(scene.folder(), copies));
}

} // namespace triptych::bowling
