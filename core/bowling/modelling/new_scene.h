#pragma once

#include "core/bowling/level_set/level_files.h"

namespace triptych::bowling {

/// Returns the faces of a ball or a pin. The band round it shows that it rolls.
Faces bandedSphere(double radius, const Colour& colour, const Colour& band);

/// Returns the files of a lane with a ball and ten pins: the scene of this name, and then three meshes with names that
/// are free in the folder. The lane is its own collision mesh, so that an edit to it can be played at once.
NamedFiles newSceneFiles(const QString& folder, const QString& sceneName);

/// Returns the files of a scene on a mesh that exists, named after the mesh. The ball is near its -Y end, and as much
/// of a rack as can stand is near the other. Fails if the game cannot use the mesh's name, or if no face looks up.
Result<NamedFiles> newSceneFilesOn(const Mesh& mesh, const QString& meshPath);

} // namespace triptych::bowling
