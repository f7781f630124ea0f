#pragma once

#include "core/bowling/scene/scene_file.h"

namespace triptych::bowling {

/// Returns the edits that make the file say `wanted`, which must have the same bodies and may have more after them. A
/// number that stays the same keeps its spelling, new pins are laid out like the last, and numPins is kept right.
Edits changeScene(const SceneFile& file, const Scene& wanted);
/// Returns the edits that remove the pins among the items. The ball and the camera stay.
Edits removePins(const SceneFile& file, const Indices& items);
/// Returns the edits that write an entry which the file lacks, or none if its value cannot be guessed.
Edits addMissingEntry(const SceneFile& file, size_t index);

/// Returns the text of a new .scene file, with one keyword to a line.
QByteArray writeScene(const Scene& scene);

} // namespace triptych::bowling
