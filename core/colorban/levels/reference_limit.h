#pragma once

#include "core/text/limits.h"
#include "core/text/tr.h"

namespace triptych::colorban {

/// Returns the failure for a map whose chain of references is past the limit.
inline QString tooManyReferences() {
    return Tr::tr("The chain of references is longer than the limit of %1.").arg(limits::kNesting);
}

} // namespace triptych::colorban
