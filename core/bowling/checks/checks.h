#pragma once

#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/play/throw_search.h"
#include "core/bowling/scene/scene_file.h"

/// Each check takes a snapshot, may run on any thread, and returns the problems of the text too.
/// A problem's place is a body (0 is the ball), a face or a line of the list.
namespace triptych::bowling {

/// Returns the faces that have no area or a wrong NORM, each with its fixes. After a stop the list is not complete.
Problems checkMesh(const MeshPtr& mesh, const std::stop_token& stop = {});
/// Returns what is wrong with a scene's values, meshes and bodies. It plays the scene with no throw, to see which pins
/// fall by themselves. `loaded` must hold the meshes of the file's scene.
Problems checkScene(const SceneFile& file, const LoadedScene& loaded, const Constants& constants,
                    const std::stop_token& stop = {});
inline constexpr const char* kFaultySceneCode = "faulty-scene";
/// Returns the scenes of a list that are missing, badly named or faulty.
Problems checkSceneList(const SceneList& list, const QString& folder, const Files& files,
                        const std::stop_token& stop = {});
/// Returns warnings for the pins that a complete search never reached, or for a scene that it never cleared.
Problems checkFindings(const SceneFile& file, const Findings& findings);

} // namespace triptych::bowling
