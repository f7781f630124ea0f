#pragma once

#include "core/colorban/authoring/revision.h"

namespace triptych::colorban {

/// What a change to the rules or to a dress is meant for: a map in its album, or an album alone.
struct Site {
    int map = -1;
    Album album;
};

bool isOwn(const Setting& setting, const Definition& definition);

/// Where in its envelope the file defines that game, if it does.
std::optional<QStringList> ownGamePath(const Setting& setting, const QString& key);
/// The same for an album, or for the game that serves as that album.
std::optional<QStringList> ownAlbumPath(const Setting& setting, const Album& album);

/// `stem`, with a number if a game or an album has that key.
QString freeKey(const Catalogue& catalogue, const QString& stem);
/// Keys become folder names and directives, so new ones keep to letters, digits, `_` and `-`.
Result<> checkNewKey(const QString& key);

/// Adds a member to "games" or "albums". The maps stay in the albums that they had.
void define(Revision& revision, const QString& table, const QString& key, const jwon::Value& definition);
/// Names the album of the maps that name none.
void setCollectionAlbum(Revision& revision, const QString& key);

/// These give the path of a definition in this file. If the site has none, they derive one, and move the site to it.
QStringList makeAlbumOwn(Revision& revision, Site& site);
QStringList makeGameOwn(Revision& revision, Site& site);

} // namespace triptych::colorban
