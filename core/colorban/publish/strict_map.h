#pragma once

#include "core/colorban/dress/dress_list.h"
#include "core/colorban/publish/image_placer.h"

namespace triptych::colorban {

/// Writes one map in the one form that the original player always reads: a Colorban map with its own board, strict
/// directives, titled playpaths, and images named from the root. `albumDresses` are those of the map's album, and
/// `contextAlbum` is the key to write as its `context_akey`, if any.
QByteArray strictMapText(const CollectionSnapshot& snapshot, int index, const DressList& albumDresses,
                         const QString& contextAlbum, ImagePlacer& images);

/// Writes the free text before the first map so that the player takes none of it for a board or a directive.
QByteArray strictHeaderText(const Collection& collection);

} // namespace triptych::colorban
