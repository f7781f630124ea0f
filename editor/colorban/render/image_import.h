#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/text/encoding.h"

namespace triptych::colorban {

/// Whether a dress can name this image only by way of the collection's own folder.
bool liesOutsideRoot(const CollectionSnapshot& snapshot, const QString& image);

/// How a dress names this image. One from outside the root is copied beside the collection, and never over another.
Result<QString> adoptImage(const CollectionSnapshot& snapshot, const QString& image);

/// Copies the images that the maps keep beside the file `from`, to beside the file `to`, whose folder it makes. It
/// replaces none: if another image has the name, it copies the rest and then fails.
Result<> copyImagesBeside(const Collection& maps, const QString& from, const QString& to);

} // namespace triptych::colorban
