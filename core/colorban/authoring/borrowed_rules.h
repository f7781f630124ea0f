#pragma once

#include "core/colorban/authoring/edit_sequence.h"

/// Keeps a map's rules when it comes from another file, or when its file moves.
namespace triptych::colorban {

/// Makes an album of `source` available in the edited file, and returns its key there. The album and its games are
/// defined if the file lacks them, under new keys if the old ones mean other rules. The album's game must be sound.
QString bringAlbum(EditSequence& sequence, const CollectionSnapshot& source, const QString& key);

/// Says whether the maps that name no album have other rules now, as after a move out of an album's folder.
bool lostItsGame(const CollectionSnapshot& before, const CollectionSnapshot& now);
/// Names the album of `before` in the file, so that its maps keep the rules that they had.
Result<Edits> keepGameOf(const CollectionSnapshot& before, const CollectionSnapshot& now);

} // namespace triptych::colorban
