#include "core/bowling/stage.h"

#include "core/bowling/scene_file.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDateTime>
#include <QFileInfo>

namespace triptych::bowling {
namespace {

QString stampOnDisk(const QString& path) {
    const QFileInfo file(path);
    return QString("%1 %2").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch());
}

} // namespace

Result<MeshPtr> MeshCache::load(const Files& files, const QString& path) {
    const std::scoped_lock turn(m_loading);
    const QString identity = fileIdentity(path);
    const QString stamp = files.isOpen(path) ? QString() : stampOnDisk(path);
    std::unique_lock lock(m_mutex);
    const Known known = m_known.value(identity);
    lock.unlock();

    MeshPtr mesh = known.mesh.lock();
    if (mesh && !stamp.isEmpty() && stamp == known.stamp)
        return mesh;
    const Result<Text> text = files.read(path, limits::kMeshBytes);
    if (!text)
        return failure(text.error());
    if (!mesh || !(mesh->text() == *text))
        mesh = std::make_shared<Mesh>(Mesh::parse(*text));
    lock.lock();
    m_known.insert(identity, {mesh, stamp});
    return mesh;
}

void MeshCache::offer(const QString& path, const MeshPtr& mesh) {
    const std::scoped_lock lock(m_mutex);
    m_known.insert(fileIdentity(path), {mesh, {}});
}

QString findNamedFile(const Files& files, const QString& folder, const QString& name) {
    return folder.isEmpty() ? QString() : findIgnoringCase(files, folder, QString(name).replace('\\', '/'));
}

Stage Stage::load(const Scene& scene, const QString& folder, const Files& files, MeshCache& cache) {
    Stage stage{scene};
    for (const QString& name : meshNames(scene)) {
        MeshFile& file = stage.meshes[name];
        file.path = findNamedFile(files, folder, name);
        if (file.path.isEmpty())
            continue;
        if (const Result<MeshPtr> mesh = cache.load(files, file.path))
            file.mesh = *mesh;
        else
            file.error = mesh.error();
    }
    return stage;
}

Result<Stage> Stage::read(const QString& scenePath, const Files& files, MeshCache& cache) {
    if (scenePath.isEmpty())
        return failure(Tr::tr("There is no such scene."));
    return files.read(scenePath).map([&](const Text& text) {
        return load(SceneFile::parse(text).scene, QFileInfo(scenePath).absolutePath(), files, cache);
    });
}

Box Stage::bounds() const {
    Box box = world() ? world()->bounds() : Box();
    for (const Body& body : scene.bodies)
        box.add(Box::around(body.location, std::abs(body.radius)));
    return box;
}

} // namespace triptych::bowling
