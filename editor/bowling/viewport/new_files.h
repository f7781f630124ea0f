#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/mesh/mesh.h"
#include "editor/shell/window/host.h"

/// The commands that write a level's first files.
namespace triptych::bowling {

/// Asks where to put a new scene, and writes it with its meshes. Gives its path, or nothing.
QString askAndWriteNewScene(Host& host, const QString& folder);
/// Writes a scene beside the mesh's document, which is saved first if it has no file, and opens it.
void startSceneOn(Host& host, Document& meshDocument, const Mesh& mesh);
/// Puts the scene on its folder's list, as an edit in the list's tab. Writes the list if there is none.
void addToLevelSet(Host& host, Document& sceneDocument);

/// After a scene has been saved in another folder: offers to copy the meshes of `old` that are not there.
void offerToBringMeshes(QWidget* parent, const LoadedScene& old, const Document& scene);

} // namespace triptych::bowling
