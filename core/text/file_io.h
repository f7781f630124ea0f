#pragma once

#include "core/text/encoding.h"
#include "core/text/limits.h"

namespace triptych {

/// Refuses a file of more than `limit` bytes without reading it. Errors name the file and the cause.
Result<QByteArray> readBytes(const QString& path, qint64 limit = limits::kTextBytes);
Result<Source> readSource(const QString& path, qint64 limit = limits::kTextBytes, const QByteArray& encodingName = {});

/// Replaces the file at once, or leaves it whole. Keeps its permissions, and writes through a symbolic link.
Result<> writeBytes(const QString& path, QByteArrayView bytes);
Result<> writeSource(const QString& path, const Source& source);

/// Differs once the file has been written or replaced. Empty if there is no file.
QString fileStamp(const QString& path);

/// The same for all paths that lead to one file, whether it exists or not. For comparing, never for showing or writing.
QString fileIdentity(const QString& path);

} // namespace triptych
