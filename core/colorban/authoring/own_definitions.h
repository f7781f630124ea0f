#pragma once

#include "core/colorban/authoring/edit_sequence.h"

namespace triptych::colorban {

/// What a change to the rules or to a dress is meant for: a map in its album, or an album alone.
struct Site {
    int map = -1;
    Album album;
};

bool isOwn(const CollectionSnapshot& snapshot, const Definition& definition);

/// Where in its envelope the file defines that game, if it does.
std::optional<QStringList> ownGamePath(const CollectionSnapshot& snapshot, const QString& key);
/// The same for an album, or for the game that serves as that album.
std::optional<QStringList> ownAlbumPath(const CollectionSnapshot& snapshot, const Album& album);

/// `stem`, with a number if a game or an album has that key.
QString freeKey(const Catalogue& catalogue, const QString& stem);
/// Keys become folder names and directives, so new ones keep to letters, digits, `_` and `-`.
Result<> checkNewKey(const QString& key);

/// Adds a member to "games" or "albums". The maps stay in the albums that they had.
void define(EditSequence& sequence, const QString& table, const QString& key, const jwon::Value& definition);
/// Names the album of the maps that name none.
void setCollectionAlbum(EditSequence& sequence, const QString& key);

/// These give the path of a definition in this file. If the site has none, they derive one, and move the site to it.
QStringList makeAlbumOwn(EditSequence& sequence, Site& site);
QStringList makeGameOwn(EditSequence& sequence, Site& site);

} // namespace triptych::colorban
