#pragma once

#include "core/colorban/authoring/edit_sequence.h"

#include <stop_token>

namespace triptych::colorban {

/// A change to the list of maps. The references between the file's own maps stay on the maps that they named.
struct Rearrangement {
    Edits edits;
    std::vector<int> newIndexes; ///< where each old map now is, or -1
    std::vector<int> placed;     ///< where the new or the moved maps are
};

// `indexes` are in ascending order. `position` is the old index of the map that they go before.

/// A walled room, plain if its neighbour is.
Result<Rearrangement> addRoom(const CollectionSnapshot& snapshot, int position);
Result<Rearrangement> duplicateMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);
/// A map that borrows from one of them gets the board as its own.
Result<Rearrangement> deleteMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);
Result<Rearrangement> moveMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, int position);
/// Adds each level that any text holds: a collection, a mail, an SLC file, or bare rows. A map from a game with other
/// rules keeps that game.
Result<Rearrangement> pasteMaps(const CollectionSnapshot& snapshot, int position, const QString& text);

/// Inserts all maps of `source`, as one step of a larger change.
void insertMended(EditSequence& sequence, int position, const Collection& source);
/// What comes of a revision that has inserted that many maps there.
Result<Rearrangement> inserted(const EditSequence& sequence, int position, int count);

/// The maps of other files under the root whose references no longer name the map that they did, as "FILE, map N".
QStringList referencesLeftBehind(const CollectionSnapshot& before, const std::vector<int>& newIndexes,
                                 const std::stop_token& stop = {});

struct FollowedMap {
    int index = -1;
    bool isSame = true; ///< false if the map has gone, or another deserves the attention
};

/// Which map to show after an edit or its undoing: the one that alone has changed, else the one shown before, wherever
/// it now is. -1 stands for no map.
FollowedMap followMap(const Collection& before, const Collection& after, int shown);

Text starterCollection();
Text starterSokobanCollection();

} // namespace triptych::colorban
