#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/writer/note_edits.h"

namespace triptych::colorban {

/// A map that is in no file yet.
struct NewMap {
    Board board;
    std::vector<std::pair<QByteArray, QString>> credits; ///< the title among them
    std::vector<NewPlaypath> playpaths;
};

/// The text of a map, with LF line ends: plain if that is asked for and can hold the board.
QByteArray mapText(const NewMap& map, bool plain);
/// A walled room, to draw in.
Board emptyRoom(QSize size);

/// Puts a map before the one at `position`, or after the last. It is plain if its neighbour is, and it can be.
Edits addMap(const Collection& collection, int position, const NewMap& map);
/// Copies maps with their notes, from this collection or another. A key that is taken gets a number.
Edits insertMaps(const Collection& collection, int position, const Collection& source, const std::vector<int>& indexes);
Edits duplicateMap(const Collection& collection, int index);
Edits removeMaps(const Collection& collection, const std::vector<int>& indexes);
/// `to` is the index that the map has afterwards.
Edits moveMap(const Collection& collection, int from, int to);

/// Edits for `after`, the collection that one of the above made from `before`'s, which keep the references between
/// its own maps on the same maps. `newIndex` gives where an old map now is, or -1.
Edits mendReferences(const CollectionSnapshot& before, const Collection& after,
                     const std::function<int(int)>& newIndex);

} // namespace triptych::colorban
