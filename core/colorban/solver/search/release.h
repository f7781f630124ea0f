#pragma once

#include "core/work/in_job.h"

#include <memory>

namespace triptych::colorban::solver {

/// Destroys a search or a table. Freeing a large one takes longer than a cancel may, so no one waits for it.
template <typename T>
void release(std::unique_ptr<T> owned) {
    // This much is freed in well under a millisecond.
    constexpr std::size_t kQuickToFree = 4 << 20;
    if (owned && owned->bytes() > kQuickToFree)
        destroyInBackground(std::move(owned));
}

} // namespace triptych::colorban::solver
