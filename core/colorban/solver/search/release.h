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

/// Makes a table for several searches, which is released when the last of them lets go of it.
template <typename T, typename... Arguments>
std::shared_ptr<T> makeShared(Arguments&&... arguments) {
    return {std::make_unique<T>(std::forward<Arguments>(arguments)...).release(),
            [](T* table) { release(std::unique_ptr<T>(table)); }};
}

} // namespace triptych::colorban::solver
