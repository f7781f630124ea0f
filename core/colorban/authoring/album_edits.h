#pragma once

#include "core/colorban/authoring/own_definitions.h"

namespace triptych::colorban {

// `table` is "games" or "albums".

Result<Edits> addDefinition(const CollectionSnapshot& snapshot, const QString& table, const QString& key);
Result<Edits> removeDefinition(const CollectionSnapshot& snapshot, const QString& table, const QString& key);

/// A member of an album of this file, such as "gkey" or "ref.env.dress_akey". An empty value removes it.
Result<Edits> setAlbumField(const CollectionSnapshot& snapshot, const QString& album, const QString& field,
                            const QString& value);

/// A path from the root for a new collection of that album. Its folder is a new one, so no name clashes there.
QString freeCollectionPath(const QString& root, const QString& album, const QString& fileName);
/// Whether the file says which album its maps are in. If not, the album that lists it decides.
bool namesItsAlbum(const Collection& collection);
/// Whether an album can name a file at this path from the root.
bool canBeListed(const QString& path);
/// Adds a collection, by its path from the root, to an album of this file.
Result<Edits> listCollection(const CollectionSnapshot& snapshot, const QString& album, const QString& path,
                             const QString& title);
Result<Edits> unlistCollection(const CollectionSnapshot& snapshot, const QString& album, int entry);

/// A file that defines an album with no collections, with the game and the dresses of `like` in so far as other files
/// can know them.
Text albumFile(const CollectionSnapshot& snapshot, const QString& key, const Album& like);
Text starterAlbumFile();

} // namespace triptych::colorban
