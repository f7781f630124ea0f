#pragma once

#include "core/colorban/levels/setting.h"
#include "core/text/encoding.h"

namespace triptych::colorban {

/// Whether a dress can name this image only by way of the collection's own folder.
bool liesOutsideRoot(const Setting& setting, const QString& image);

/// How a dress names this image. One from outside the root is copied beside the collection, and never over another.
Result<QString> adoptImage(const Setting& setting, const QString& image);

/// Copies a collection, and the images that its maps keep beside it, to a file that is not there yet.
Result<> copyWithImages(const Setting& setting, const Source& source, const QString& path);

} // namespace triptych::colorban
