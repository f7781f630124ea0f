#pragma once

#include "core/colorban/generator/generated_level.h"
#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// Returns a collection of the levels with their solutions, titled by their numbers from `firstNumber`. It names the
/// album `albumKey` of `source`, and holds all that the album needs to be played elsewhere, in the original player too.
/// Black Sokoban levels are written as plain maps, and unless `alwaysNamesGame`, as a plain Sokoban file.
Result<Text> generatedText(std::span<const GeneratedLevel> levels, const CollectionSnapshot& source,
                           const QString& albumKey, int firstNumber = 1, bool alwaysNamesGame = false);

} // namespace triptych::colorban
