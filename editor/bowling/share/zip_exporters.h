#pragma once

#include "core/text/exporter.h"

namespace triptych::bowling {

/// Returns the exporter of a level set's zip: one flat folder of its scenes and their meshes, as the game wants it.
Exporter<LevelFile> levelSetZipExporter();
/// Returns the same for one scene. It gets a list of its own, without which the game would not play it.
Exporter<LevelFile> sceneZipExporter();

} // namespace triptych::bowling
