#include "editor/bowling/viewport/shared_meshes.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/tr.h"
#include "editor/bowling/viewport/mesh_work.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/editor.h"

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

std::optional<QByteArray> collisionMeshText(Host& host, const Mesh& world) {
    const auto text =
        runMeshWork(Tr::tr("Make from the World Mesh"), world.faceCount(), [world](const std::stop_token& stop) {
            return Result<QByteArray>(writeMesh(collisionFaces(world), stop));
        });
    return text && succeeded(host.widget(), *text) ? std::optional(**text) : std::nullopt;
}

void replaceCollisionMesh(Host& host, const QString& path, const Mesh& world) {
    const std::optional<QByteArray> bytes = collisionMeshText(host, world);
    const Editor* editor = bytes ? host.openFile(path) : nullptr;
    if (!editor)
        return;
    Document& document = editor->document();
    const QString stepName = Tr::tr("Make from the World Mesh");
    const Text before = document.text();
    const auto parsed = runMeshWork(stepName, world.faceCount(),
                                    [bytes, makeStep = document.stepMaker(stepName)](const std::stop_token&) {
                                        return Result<UndoStep>(makeStep(*bytes));
                                    });
    if (!parsed || !succeeded(host.widget(), *parsed) || !(document.text() == before))
        return;
    document.apply(**parsed);
    host.tell(Tr::tr("The collision mesh now has the world mesh's faces. Save it to keep them."));
}

} // namespace triptych::bowling
