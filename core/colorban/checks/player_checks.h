#pragma once

#include "core/colorban/checks/map_checks.h"

/// The checks for what is sound by the format, and yet fails in the original player. Each problem has a fix.
namespace triptych::colorban {

/// Finds the traps that concern the whole file: its albums, their dresses, and its form.
Problems checkFileForPlayer(const CollectionSnapshot& snapshot);
/// Finds the traps in one map's notes. `dresses` are the map's, and `listed` says whether an album lists the file.
Problems checkMapForPlayer(const Examined& examined, const DressList& dresses, bool listed);

} // namespace triptych::colorban
