#pragma once

#include "core/colorban/authoring/edit_sequence.h"

/// Keeps a map's rules when it comes from another file, or when its file moves.
namespace triptych::colorban {

/// Gives the key by which the revised file has that album of `source`. It defines the album and its games if it lacks
/// them, under new keys where it has other rules by the old ones. The album's game must be sound in `source`.
QString bringAlbum(EditSequence& sequence, const CollectionSnapshot& source, const QString& key);

/// Whether the maps that name no album have other rules now, as after a move out of an album's folder.
bool lostItsGame(const CollectionSnapshot& before, const CollectionSnapshot& now);
/// Names the album of `before` in the file.
Result<Edits> keepGameOf(const CollectionSnapshot& before, const CollectionSnapshot& now);

} // namespace triptych::colorban
