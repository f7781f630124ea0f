#pragma once

#include "core/colorban/authoring/own_definitions.h"

namespace triptych::colorban {

// `table` is "games" or "albums".

/// Defines a new game or album. It fails if the key is malformed or taken.
Result<Edits> addDefinition(const CollectionSnapshot& snapshot, const QString& table, const QString& key);
/// Removes a game or an album that this file defines.
Result<Edits> removeDefinition(const CollectionSnapshot& snapshot, const QString& table, const QString& key);

/// Sets a member of an album of this file, such as "gkey" or "ref.env.dress_akey". An empty value removes it.
Result<Edits> setAlbumField(const CollectionSnapshot& snapshot, const QString& album, const QString& field,
                            const QString& value);

/// Returns a path from the root for a new collection of that album, in a folder that does not exist yet.
QString freeCollectionPath(const QString& root, const QString& album, const QString& fileName);
/// Says whether the file names the album that its maps are in. If not, the album that lists it decides.
bool namesItsAlbum(const Collection& collection);
/// Says whether an album can name a file at this path from the root.
bool canBeListed(const QString& path);
/// Adds a collection, by its path from the root, to an album of this file.
Result<Edits> listCollection(const CollectionSnapshot& snapshot, const QString& album, const QString& path,
                             const QString& title);
/// Removes the entry of that index from the collections of an album of this file.
Result<Edits> unlistCollection(const CollectionSnapshot& snapshot, const QString& album, int entry);

/// Returns the query that opens a collection in the album that lists it, or will list it last. Both paths count from
/// the root.
QString listedQuery(const QString& albumFile, const Album& album, const QString& path);

/// Defines an album with no collections. It has the game and the dresses of `like`, an album of `source`, in so far as
/// other files can know them.
void defineAlbumLike(EditSequence& sequence, const QString& key, const CollectionSnapshot& source, const Album& like);
/// Returns the text that New Album starts with.
Text starterAlbumFile();

} // namespace triptych::colorban
