#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/mesh/mesh.h"
#include "editor/shell/window/host.h"

/// The commands that write a level's first files.
namespace triptych::bowling {

/// Asks where to put a new scene, and writes it with its meshes. Returns its path, or an empty string if none was
/// written.
QString askAndWriteNewScene(Host& host, const QString& folder);
/// Writes a scene beside the mesh's document, which is saved first if it has no file, and opens it.
void startSceneOn(Host& host, Document& meshDocument, const Mesh& mesh);
/// Puts the scene on its folder's list, as an edit in the list's tab. Writes the list if there is none.
void addToLevelSet(Host& host, const QString& scenePath);

/// Offers to copy those meshes of `old` that are missing from the folder which the scene has just been saved in.
void offerToBringMeshes(QWidget* parent, const LoadedScene& old, const Document& scene);

} // namespace triptych::bowling
