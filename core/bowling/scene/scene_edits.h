#pragma once

#include "core/bowling/scene/scene_file.h"

namespace triptych::bowling {

/// The edits that make the file say `wanted`, which has the same bodies and perhaps more after them.
/// A number that stays the same keeps its spelling, new pins are laid out like the last, and numPins keeps itself.
Edits changeScene(const SceneFile& file, const Scene& wanted);
/// The ball and the camera stay, even if they are among the items.
Edits removePins(const SceneFile& file, const Indices& items);
/// Writes an entry that the file lacks. None if there is no telling what its value should be.
Edits addMissingEntry(const SceneFile& file, size_t index);

/// A new file, with one keyword to a line.
QByteArray writeScene(const Scene& scene);

} // namespace triptych::bowling
