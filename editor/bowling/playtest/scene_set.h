#pragma once

#include "editor/shell/window/editor.h"

namespace triptych::bowling {

/// Lets play mode go through scenes in order, with its picker. `paths` gives them as they are when it begins.
void playInOrder(Editor& editor, std::function<QStringList()> paths);

} // namespace triptych::bowling
