#pragma once

#include "core/project/references.h"

namespace triptych::ultrapool {

/// Returns the images, sounds and tables that a config names. A table names no file.
References configReferences(const LevelFile& file);

} // namespace triptych::ultrapool
