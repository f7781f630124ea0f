#pragma once

#include "core/bowling/mesh/mesh_cache.h"
#include "core/bowling/scene/scene.h"
#include "core/text/files.h"

namespace triptych::bowling {

/// The file that was found for one of a scene's mesh names, and its mesh or why it has none.
struct MeshFile {
    QString path; ///< empty if there is no such file
    MeshPtr mesh; ///< null if it could not be read
    QString error;
};

/// A scene with its meshes: all that is needed to draw it, check it and play it.
struct LoadedScene {
    Scene scene;
    QHash<QString, MeshFile> meshes;

    /// Finds and reads the scene's meshes in `folder`, which is empty for a scene that has no file yet.
    static LoadedScene load(const Scene& scene, const QString& folder, const Files& files, MeshCache& cache);
    /// Reads a scene's file and its meshes. Fails only if the scene's own file cannot be read.
    static Result<LoadedScene> read(const QString& scenePath, const Files& files, MeshCache& cache);

    /// Returns the mesh of this name, or null if it is missing or cannot be read.
    MeshPtr mesh(const QString& name) const { return meshes.value(name).mesh; }
    MeshPtr world() const { return mesh(scene.worldMesh); }
    MeshPtr collision() const { return mesh(scene.collisionMesh); }
    /// Returns what bodies are laid on: the collision mesh, else the world mesh.
    MeshPtr ground() const { return collision() ? collision() : world(); }
    /// Returns the box that holds the world mesh and the bodies.
    Box bounds() const;
};

/// Returns the path of a file that a scene or a list names, found as Windows would find it, or an empty string.
QString findNamedFile(const Files& files, const QString& folder, const QString& name);

} // namespace triptych::bowling
