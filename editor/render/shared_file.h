#pragma once

#include "core/text/exporter.h"

namespace triptych {

/// Returns an export that writes these bytes to `path`. Its facts are their number, and `contents`: lines that tell
/// people what is in the file.
PreparedExport prepareSharedFile(const QByteArray& bytes, const QStringList& contents, const QString& path);

/// Returns the lines that `prepareSharedFile` was given.
QStringList contentsOf(const PreparedExport& prepared);

} // namespace triptych
