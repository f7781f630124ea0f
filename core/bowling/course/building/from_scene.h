#pragma once

#include "core/bowling/course/model/course.h"
#include "core/bowling/level_set/loaded_scene.h"

namespace triptych::bowling {

/// Returns a course that builds the same level as the scene. Its meshes are models that name the scene's own files,
/// as seen from `folder`, and the bodies that lie on the ground stand on it. Fails if the pins are more than a course
/// may have parts.
Result<Course> courseFromScene(const LoadedScene& loaded, const QString& folder);

} // namespace triptych::bowling
