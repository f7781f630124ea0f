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

// `indexes` must ascend. `position` is the old index of the map before which the new or moved ones go. The time of each
// function grows in step with the size of the text.

/// Adds an empty walled room, which is plain if its neighbour is.
Result<Rearrangement> addRoom(const CollectionSnapshot& snapshot, int position);
/// Puts copies of those maps after the last of them.
Result<Rearrangement> duplicateMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);
/// Removes those maps. A map that borrows from one of them gets the board as its own.
Result<Rearrangement> deleteMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);
/// Moves those maps so that they stand together, in their old order.
Result<Rearrangement> moveMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, int position);
/// Adds each level that `pastedLevels` finds in the text. A map from a game with other rules keeps that game.
Result<Rearrangement> pasteMaps(const CollectionSnapshot& snapshot, int position, const QString& text);

/// Inserts all maps of `source` and mends the references, as one step of a larger change.
void insertMended(EditSequence& sequence, int position, const Collection& source);
/// Describes a sequence that has inserted `count` maps at `position` as a rearrangement. Fails if one of its steps has.
Result<Rearrangement> inserted(const EditSequence& sequence, int position, int count);

/// Searches the other files under the root for references that would name another map after a rearrangement, and
/// returns each as "FILE, map N".
QStringList referencesLeftBehind(const CollectionSnapshot& before, const std::vector<int>& newIndexes,
                                 const std::stop_token& stop = {});

/// The map to show after an edit.
struct FollowedMap {
    int index = -1;
    bool isSame = true; ///< false if the map that was shown has gone, or if only another one has changed
};

/// Chooses the map to show after an edit or its undoing. If exactly one map has changed it is that one, else the one
/// that was shown, wherever it has moved. -1 stands for no map.
FollowedMap followMap(const Collection& before, const Collection& after, int shown);

/// Returns the text of a new gamion, with one map that can be won.
Text starterCollection();
/// Returns the text of a new Sokoban file, with one level that can be won.
Text starterSokobanCollection();

} // namespace triptych::colorban
