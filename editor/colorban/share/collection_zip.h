#pragma once

#include "core/text/exporter.h"
#include "editor/colorban/share/maps_to_share.h"

namespace triptych::colorban {

/// Returns an export that writes a zip of the whole file, with a picture of the first of the
/// maps. Below a root it is laid out as the game's folder, and has the albums, skins and borrowed boards that the
/// file needs.
Result<PreparedExport> prepareCollectionZip(const MapsToShare& shared, const LevelFile& file, const QString& path);

} // namespace triptych::colorban
