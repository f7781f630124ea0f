#pragma once

#include "core/project/references.h"

namespace triptych::bowling {

/// Returns the meshes and models that a course's parts name, once for each part.
References courseReferences(const LevelFile& file);

} // namespace triptych::bowling
