#pragma once

#include <memory>
#include <thread>

namespace triptych::colorban::solver {

/// Destroys a search or a table. Freeing a large one takes longer than a cancel may, so no one waits for it.
template <typename T>
void release(std::unique_ptr<T> owned) {
    constexpr std::size_t kQuickToFree = 4 << 20;
    if (owned && owned->bytes() > kQuickToFree)
        std::thread([owned = std::move(owned)] {}).detach();
}

} // namespace triptych::colorban::solver
