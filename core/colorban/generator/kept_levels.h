#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/generator/generated_level.h"

namespace triptych::colorban {

/// A generated level that the author wants, with the album that it was made for.
struct KeptLevel {
    GeneratedLevel level;
    QString albumKey;
};

/// Adds the levels at the end of the collection, each in its own game and with its solution.
Result<Rearrangement> addKeptLevels(const CollectionSnapshot& snapshot, std::span<const KeptLevel> levels);

/// Returns a new collection of the levels, whose albums must be built in. There must be at least one.
Result<Text> collectionOfKeptLevels(std::span<const KeptLevel> levels);

} // namespace triptych::colorban
