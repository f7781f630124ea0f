#pragma once

#include "core/colorban/authoring/edit_sequence.h"

namespace triptych::colorban {

/// What a change to the rules or to a dress is meant for: a map in its album, or an album alone.
struct Site {
    int map = -1;
    Album album;
};

/// Says whether the definition stands in the snapshot's own file.
bool isOwn(const CollectionSnapshot& snapshot, const Definition& definition);

/// Returns the path in the envelope at which the file defines that game, if it does.
std::optional<QStringList> ownGamePath(const CollectionSnapshot& snapshot, const QString& key);
/// Returns the path at which the file defines that album, or the game that serves as it, if it does.
std::optional<QStringList> ownAlbumPath(const CollectionSnapshot& snapshot, const Album& album);

/// Returns `stem`, with a number after it if a game or an album has that key.
QString freeKey(const Catalogue& catalogue, const QString& stem);
/// Fails unless the key has only letters, digits, `_` and `-`, since keys become folder names and directives.
Result<> checkNewKey(const QString& key);

/// Adds a member to "games" or "albums". The maps stay in the albums that they had.
void define(EditSequence& sequence, const QString& table, const QString& key, const jwon::Value& definition);
/// Names the album of the maps that name none, and adds what the original player needs to load it.
void setCollectionAlbum(EditSequence& sequence, const QString& key);

/// Returns the path of the site's album in this file. If it is defined elsewhere, a copy is derived here first, and the
/// site moves to that.
QStringList makeAlbumOwn(EditSequence& sequence, Site& site);
/// Does the same for the site's game.
QStringList makeGameOwn(EditSequence& sequence, Site& site);

} // namespace triptych::colorban
