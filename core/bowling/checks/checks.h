#pragma once

#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/play/throw_search.h"
#include "core/bowling/scene/scene_file.h"

/// Each takes a snapshot and is safe on any thread. Each gives the problems of the text too.
/// A problem's place is a body (0 is the ball), a face or a line of the list.
namespace triptych::bowling {

Problems checkMesh(const MeshPtr& mesh);
/// `stage` holds the meshes of the file's scene.
Problems checkScene(const SceneFile& file, const LoadedScene& loaded, const Constants& constants,
                    const std::stop_token& stop = {});
inline constexpr const char* kFaultySceneCode = "faulty-scene";
Problems checkSceneList(const SceneList& list, const QString& folder, const Files& files,
                        const std::stop_token& stop = {});
/// What a finished search has to say against the scene.
Problems checkFindings(const SceneFile& file, const Findings& findings);

} // namespace triptych::bowling
