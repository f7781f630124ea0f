#pragma once

#include "core/text/exporter.h"

namespace triptych::ultrapool {

/// Returns the exporter of a config's zip: the config with its tables, images and sounds, and a picture of its first
/// table.
Exporter<LevelFile> configZipExporter();

} // namespace triptych::ultrapool
