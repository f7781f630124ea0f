#pragma once

#include "core/text/encoding.h"
#include "core/text/limits.h"
#include "core/text/paths.h"

namespace triptych {

/// Reads a whole file. One of more than `limit` bytes is refused unread. An error names the file and the cause.
Result<QByteArray> readBytes(const QString& path, qint64 limit = limits::kTextBytes);
/// Reads a file as readBytes() does, and decodes it as decode() does.
Result<Source> readSource(const QString& path, qint64 limit = limits::kTextBytes, const QByteArray& encodingName = {});

/// Gives the file these bytes, or fails and leaves it whole. It keeps the file's permissions and hard links, and writes
/// through symbolic links.
Result<> writeBytes(const QString& path, QByteArrayView bytes);
/// Encodes the text, and writes it as writeBytes() does.
Result<> writeSource(const QString& path, const Source& source);

/// Returns a string that changes whenever the file is written or replaced. It is empty if there is no file.
QString fileStamp(const QString& path);

} // namespace triptych
