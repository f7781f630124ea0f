#pragma once

#include "core/bowling/scene/scene_file.h"

namespace triptych::bowling {

/// Reads a .scene file. It returns a scene whatever is wrong with the text, with the problems beside it.
SceneFile parseScene(const Text& text);

} // namespace triptych::bowling
