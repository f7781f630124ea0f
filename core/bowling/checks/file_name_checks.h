#pragma once

#include "core/text/problem.h"

namespace triptych::bowling {

/// Checks a name that a scene or a list gives, at `spans`. `path` is the file that was found for it, or empty.
Problems checkFileName(const QString& name, const QString& path, const std::vector<Span>& spans, Place place,
                       const QString& missingCode);

} // namespace triptych::bowling
