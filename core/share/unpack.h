#pragma once

#include "core/share/zip.h"
#include "core/text/format.h"

namespace triptych {

/// Returns whether the file is a zip, by its ending or else by its first bytes.
bool isZipFile(const QString& path);

/// Reads the zip at `path`, as `readZip` does. If it names no main file, that is the level nearest to its top, in one
/// of these formats. It fails if there is none. An error names the zip.
Result<Archive> readSharedZip(const QString& path, const std::vector<Format>& formats);

/// Writes the files into `folder` if it is empty, and else into a new folder in it that is called after `name`. So no
/// file is replaced, and no link is followed. Returns the main file's path. After a failure nothing is left behind.
Result<QString> unpack(const Archive& archive, const QString& folder, const QString& name);

} // namespace triptych
