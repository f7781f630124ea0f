#pragma once

#include "core/bowling/mesh/mesh_cache.h"
#include "core/bowling/scene/scene.h"
#include "core/text/files.h"

namespace triptych::bowling {

/// What became of a mesh's name.
struct MeshFile {
    QString path; ///< empty if there is no such file
    MeshPtr mesh; ///< null if it could not be read
    QString error;
};

/// A scene with its meshes: all that is needed to draw it, check it and play it.
struct LoadedScene {
    Scene scene;
    QHash<QString, MeshFile> meshes;

    /// `folder` is empty for a scene that has no file yet.
    static LoadedScene load(const Scene& scene, const QString& folder, const Files& files, MeshCache& cache);
    static Result<LoadedScene> read(const QString& scenePath, const Files& files, MeshCache& cache);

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
