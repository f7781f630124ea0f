#pragma once

#include "core/bowling/level_set/level_files.h"

namespace triptych::bowling {

/// A lane with a ball and ten pins that plays at once: the scene of this name, then three meshes with names that are
/// free in the folder. The lane is its own collision mesh, so that an edit to it plays at once too.
NamedFiles newSceneFiles(const QString& folder, const QString& sceneName);

/// The same on a mesh of the folder: the ball near its -Y end, and as much of a rack as stands near its other. The
/// scene is called after the mesh. Fails if the game cannot use the mesh's name, or if no face looks up.
Result<NamedFiles> newSceneFilesOn(const Mesh& mesh, const QString& meshPath);

} // namespace triptych::bowling
