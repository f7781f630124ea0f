#pragma once

#include "core/colorban/authoring/revision.h"

/// Keeps a map's rules when it comes from another file, or when its file moves.
namespace triptych::colorban {

/// Gives the key by which the revised file has that album of `source`. It defines the album and its games if it lacks
/// them, under new keys where it has other rules by the old ones. The album's game must be sound in `source`.
QString bringAlbum(Revision& revision, const Setting& source, const QString& key);

/// Whether the maps that name no album have other rules now, as after a move out of an album's folder.
bool lostItsGame(const Setting& before, const Setting& now);
/// Names the album of `before` in the file.
Result<Edits> keepGameOf(const Setting& before, const Setting& now);

} // namespace triptych::colorban
