#pragma once

#include "core/project/project_file.h"

namespace triptych::bowling {

/// Reads a course for the project panel, which checks it, judges it, and mends the names of its models.
std::shared_ptr<const ProjectFile> readProjectCourse(const LevelFile& file);

} // namespace triptych::bowling
