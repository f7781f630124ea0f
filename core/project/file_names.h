#pragma once

#include "core/text/result.h"

#include <functional>

namespace triptych {

/// Returns `path` if it is not taken, and else the first of "name-2.end", "name-3.end" and so on that is not. The
/// name gets no space, which two of the games cannot read.
QString freePath(const QString& path, const std::function<bool(const QString&)>& isTaken);
/// Does the same, where a path is taken if the disk has something there.
QString freePath(const QString& path);

/// Returns the absolute path for a name that the user has typed, which counts from `folder` and may have folders in
/// it. It fails if the name is empty or hidden, or leads out of `project`.
Result<QString> typedPath(const QString& name, const QString& folder, const QString& project);

} // namespace triptych
