#include "core/bowling/level_set/loaded_scene.h"

#include "core/bowling/scene/scene_file.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::bowling {

QString findNamedFile(const Files& files, const QString& folder, const QString& name) {
    return folder.isEmpty() ? QString() : findIgnoringCase(files, folder, QString(name).replace('\\', '/'));
}

LoadedScene LoadedScene::load(const Scene& scene, const QString& folder, const Files& files, MeshCache& cache) {
    LoadedScene loaded{scene};
    for (const QString& name : meshNames(scene)) {
        MeshFile& file = loaded.meshes[name];
        file.path = findNamedFile(files, folder, name);
        if (file.path.isEmpty())
            continue;
        if (const Result<MeshPtr> mesh = cache.load(files, file.path))
            file.mesh = *mesh;
        else
            file.error = mesh.error();
    }
    return loaded;
}

Result<LoadedScene> LoadedScene::read(const QString& scenePath, const Files& files, MeshCache& cache) {
    if (scenePath.isEmpty())
        return failure(Tr::tr("There is no such scene."));
    return files.read(scenePath).map([&](const Text& text) {
        return load(SceneFile::parse(text).scene, QFileInfo(scenePath).absolutePath(), files, cache);
    });
}

Box LoadedScene::bounds() const {
    Box box = world() ? world()->bounds() : Box();
    for (const Body& body : scene.bodies)
        box.add(Box::around(body.location, std::abs(body.radius)));
    return box;
}

} // namespace triptych::bowling
