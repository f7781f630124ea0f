#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/project/project_file.h"

namespace triptych::bowling {

/// These read the game's three kinds of file for the project panel. Only a scene gets a verdict.
std::shared_ptr<const ProjectFile> readProjectScene(const LevelFile& file);
std::shared_ptr<const ProjectFile> readProjectSceneList(const LevelFile& file);
std::shared_ptr<const ProjectFile> readProjectMesh(const LevelFile& file);

/// Searches for throws that clear the scene, and says in a few words how few it found.
LevelVerdict judgeInShort(const LoadedScene& loaded, Effort effort, const std::stop_token& stop);

} // namespace triptych::bowling
