#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "editor/shell/window/host.h"

namespace triptych::bowling {

/// The one cache of all the workspace's documents, so that a mesh that is open or used twice is read once.
std::shared_ptr<MeshCache> meshCacheOf(Workspace& workspace);

/// Gives a scene's collision mesh the faces of its world mesh, as an edit in that file's own tab.
void replaceCollisionMesh(Host& host, const QString& path, const Mesh& world);

} // namespace triptych::bowling
