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
/// The sample of the Large Test Suite, in two halves. The searches were tuned on the odd-numbered levels alone.
LevelSet suiteTuned();
LevelSet suiteUnseen();
/// XSokoban with the first target of each level taken away, which leaves a box to spare.
LevelSet spareBoxes();
/// Empty rooms of 70, 210 and 1000 cells a side, each with one box to take from corner to corner.
LevelSet emptyRooms();

/// For each level of Microban, its fewest moves or pushes, or 0 where that is not known.
std::vector<int> microbanOptima(bool pushes);

} // namespace triptych::colorban
