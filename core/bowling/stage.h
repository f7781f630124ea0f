#pragma once

#include "core/bowling/mesh.h"
#include "core/bowling/scene.h"
#include "core/text/files.h"

#include <mutex>

namespace triptych::bowling {

/// Reads each mesh once, and again only when it has changed. Safe on any thread.
class MeshCache {
public:
    Result<MeshPtr> load(const Files& files, const QString& path);
    /// An open document has its mesh already, and saves others the reading.
    void offer(const QString& path, const MeshPtr& mesh);

private:
    /// A mesh is kept only while someone uses it.
    struct Known {
        std::weak_ptr<const Mesh> mesh;
        QString stamp; ///< of the file on disk; empty for an open document's text
    };

    std::mutex m_loading; ///< a second thread that wants the same mesh waits for it
    std::mutex m_mutex;
    QHash<QString, Known> m_known;
};

/// What became of a mesh's name.
struct MeshFile {
    QString path; ///< empty if there is no such file
    MeshPtr mesh; ///< null if it could not be read
    QString error;
};

/// A scene with its meshes: all that is needed to draw it, check it and play it.
struct Stage {
    Scene scene;
    QHash<QString, MeshFile> meshes;

    /// `folder` is empty for a scene that has no file yet.
    static Stage load(const Scene& scene, const QString& folder, const Files& files, MeshCache& cache);
    static Result<Stage> read(const QString& scenePath, const Files& files, MeshCache& cache);

    MeshPtr mesh(const QString& name) const { return meshes.value(name).mesh; }
    MeshPtr world() const { return mesh(scene.worldMesh); }
    MeshPtr collision() const { return mesh(scene.collisionMesh); }
    /// What bodies rest on: the collision mesh, else the world mesh.
    MeshPtr ground() const { return collision() ? collision() : world(); }
    /// Holds the world and the bodies.
    Box bounds() const;
};

/// Finds a file that a scene or a list names, as Windows would.
QString findNamedFile(const Files& files, const QString& folder, const QString& name);

} // namespace triptych::bowling
