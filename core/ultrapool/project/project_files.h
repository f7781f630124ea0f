#pragma once

#include "core/project/project_file.h"

namespace triptych::ultrapool {

/// Reads a table for the project panel. Its verdict is how fair the computer's games on it are.
std::shared_ptr<const ProjectFile> readProjectTable(const LevelFile& file);
/// Reads a config for the project panel.
std::shared_ptr<const ProjectFile> readProjectConfig(const LevelFile& file);

} // namespace triptych::ultrapool
