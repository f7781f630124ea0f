#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "editor/shell/window/host.h"

namespace triptych::bowling {

/// Returns the one cache of all the workspace's documents, so that a mesh that is open or used twice is read once.
std::shared_ptr<MeshCache> meshCacheOf(Workspace& workspace);

/// Returns the text of a collision mesh with the world mesh's faces, or nothing if the user cancels or is told of a
/// failure.
std::optional<QByteArray> collisionMeshText(Host& host, const Mesh& world);
/// Gives a scene's collision mesh the faces of its world mesh, as an edit in that file's own tab.
void replaceCollisionMesh(Host& host, const QString& path, const Mesh& world);

} // namespace triptych::bowling
