#include "core/bowling/mesh/mesh_cache.h"

#include "core/text/file_io.h"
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
    // Parsing has checkpoints, so a search must not call this: it could be paused while others wait for the lock.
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

} // namespace triptych::bowling
