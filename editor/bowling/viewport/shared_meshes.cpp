#include "editor/bowling/viewport/shared_meshes.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/tr.h"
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

void replaceCollisionMesh(Host& host, const QString& path, const Mesh& world) {
    const Text text(writeMesh(collisionFaces(world)));
    if (const Editor* editor = host.openFile(path)) {
        editor->document().replaceText(Tr::tr("Make from the World Mesh"), text);
        host.tell(Tr::tr("The collision mesh now has the world mesh's faces. Save it to keep them."));
    }
}

} // namespace triptych::bowling
