#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

/// Each is empty if a file of it is missing.
using LevelSet = std::vector<Engine>;

/// The default collections of five of the original game's albums.
LevelSet colorbanMaps();
LevelSet microban();
LevelSet sasquatch();
LevelSet xsokoban();

/// For each level of Microban, its fewest moves or pushes, or 0 where that is not known.
std::vector<int> microbanOptima(bool pushes);

} // namespace triptych::colorban
