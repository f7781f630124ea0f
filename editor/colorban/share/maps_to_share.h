#pragma once

#include "core/colorban/rules/move.h"
#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// Some maps of a collection, and how they are to look.
struct MapsToShare {
    CollectionSnapshot snapshot;
    std::vector<int> maps; ///< Their indexes.
    ImageSource imageSource;
    QString dress; ///< A map that has a dress of this key wears it, and any other the one that its author chose.

    /// Returns the look of the map with this index in the collection.
    Look lookOf(int index) const;
    /// Returns the moves of the shortest stored playpath that wins the map, or nothing if none does.
    std::optional<std::vector<Move>> solutionOf(int index, const Level& level) const;
};

/// Returns whether the value comes with the game, and is not the author's own.
bool comesWithGame(const Catalogue& catalogue, const DressValue& value);
/// Returns whether the image is one that every copy of the game has, so that it is no fault if it is not at hand.
bool comesWithGame(const Catalogue& catalogue, const Picture& picture);

} // namespace triptych::colorban
