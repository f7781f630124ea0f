#include "editor/bowling/viewport/shared_meshes.h"

#include "core/bowling/formats.h"
#include "core/bowling/modelling/level_files.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/tr.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/editor.h"

#include <QDir>

namespace triptych::bowling {
namespace {

struct MeshCacheHolder : QObject {
    using QObject::QObject;
    std::shared_ptr<MeshCache> cache = std::make_shared<MeshCache>();
};

} // namespace

std::shared_ptr<MeshCache> meshCacheOf(Workspace& workspace) {
    for (QObject* child : workspace.children()) {
        if (const auto* holder = dynamic_cast<MeshCacheHolder*>(child))
            return holder->cache;
    }
    return (new MeshCacheHolder(&workspace))->cache;
}

void replaceCollisionMesh(Host& host, const QString& path, const Mesh& world) {
    const Text text(writeMesh(collisionFaces(world)));
    if (const Editor* editor = host.openFile(path)) {
        editor->document().replaceText(Tr::tr("Make from the World Mesh"), text);
        host.tell(Tr::tr("The collision mesh now has the world mesh's faces. Save it to keep them."));
    }
}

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

} // namespace triptych::bowling
