#pragma once

#include <algorithm>
#include <atomic>
#include <span>
#include <vector>

namespace triptych::colorban::solver {

/// A list that any threads may read, without a lock, while one thread at a time adds to it.
template <typename T>
class AppendList {
public:
    /// Returns the items so far. They stay valid as long as the list.
    std::span<const T> items() const {
        const std::size_t size = m_size.load(std::memory_order_acquire);
        return {m_items.load(std::memory_order_acquire), size};
    }

    void append(const T& item) {
        const std::size_t size = m_size.load(std::memory_order_relaxed);
        if (m_blocks.empty() || size == m_blocks.back().size()) {
            std::vector<T> block(std::max<std::size_t>(4, 2 * size));
            std::ranges::copy(items(), block.begin());
            m_items.store(m_blocks.emplace_back(std::move(block)).data(), std::memory_order_release);
        }
        m_blocks.back()[size] = item;
        m_size.store(size + 1, std::memory_order_release);
    }

private:
    std::atomic<const T*> m_items = nullptr;
    std::atomic<std::size_t> m_size = 0;
    /// The last block holds the items. The outgrown ones are kept, since a reader may still be in them.
    std::vector<std::vector<T>> m_blocks;
};

} // namespace triptych::colorban::solver
