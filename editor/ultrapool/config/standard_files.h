#pragma once

#include "editor/ultrapool/config/config_document.h"

namespace triptych::ultrapool {

/// Returns a new config for this many players.
Text starterConfigFor(int players);

/// Writes the editor's own pictures and sounds for the BMP and WAV files that the config lacks. Gives how many.
Result<int> writeMissingFiles(const ConfigDocument& document);

} // namespace triptych::ultrapool
