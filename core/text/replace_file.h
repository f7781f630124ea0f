#pragma once

#include "core/text/result.h"

namespace triptych {

/// Gives the file these bytes, or leaves it as it was and returns the cause. `path` must have no link in it.
///
/// A new file is written beside it and renamed over it, so that no moment shows half a file. That would part a file
/// from its hard links, and cannot be done in a read-only folder. Such a file is overwritten where it is, while a spare
/// copy holds its old bytes.
Result<> replaceFile(const QString& path, QByteArrayView bytes);

} // namespace triptych
