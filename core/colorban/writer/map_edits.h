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

/// Returns the text of a map, with LF line ends. It is plain if that is asked for and plain rows can hold the board.
QByteArray mapText(const NewMap& map, bool plain);
/// Returns a board with a wall all round and floor inside.
Board emptyRoom(QSize size);
/// Returns whether a new map at `position` should be plain: if its neighbour is, or if the file has neither a map nor
/// an envelope.
bool wantsPlainMap(const Collection& collection, int position);

// In these functions `position` is the index of the map before which the others go, or the number of maps for the end.
// Their time grows in step with the size of the text.

/// Copies maps with their notes, from this collection or another. A key that is taken gets a number.
Edits insertMaps(const Collection& collection, int position, const Collection& source, const std::vector<int>& indexes);
/// Leaves the file with the maps of those indexes, in that order. No index may come twice. All keep their titles, and
/// maps that stay neighbours keep the bytes between them.
Edits arrangeMaps(const Collection& collection, const std::vector<int>& order);
/// Removes those maps, whose indexes may come in any order. The others keep their titles.
Edits removeMaps(const Collection& collection, const std::vector<int>& indexes);
/// Returns the index of each map, in ascending order.
std::vector<int> allMapsOf(const Collection& collection);

/// Returns edits that keep the references between a file's own maps on the same maps. They apply to `after`, the
/// collection that one of the functions above made from `before`'s. `newIndex` gives where an old map is there, or -1.
Edits mendReferences(const CollectionSnapshot& before, const Collection& after,
                     const std::function<int(int)>& newIndex);

} // namespace triptych::colorban
