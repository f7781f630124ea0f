#pragma once

#include "core/colorban/solver/search/position_table.h"

#include <deque>
#include <map>

namespace triptych::colorban::solver {

/// Positions that wait for their turn: the lowest rank first, and within a rank in the order in which they came.
class BucketQueue {
public:
    /// Adds a position behind all others of its rank.
    void push(std::int64_t rank, NodeId node) {
        m_buckets[rank].push_back(node);
        ++m_size;
    }

    /// Removes and returns the first position of the lowest rank. The queue must not be empty.
    NodeId pop() {
        auto& bucket = m_buckets.begin()->second;
        const NodeId node = bucket.front();
        bucket.pop_front();
        if (bucket.empty())
            m_buckets.erase(m_buckets.begin());
        --m_size;
        return node;
    }

    /// Returns the rank of the position that pop() would return.
    std::int64_t lowestRank() const { return m_buckets.begin()->first; }
    bool empty() const { return m_size == 0; }
    std::size_t bytes() const { return m_size * sizeof(NodeId) + m_buckets.size() * kBytesPerBucket; }

private:
    /// This is a deque's first block of 512 bytes, with its index and its node in the map.
    static constexpr std::size_t kBytesPerBucket = 768;

    std::map<std::int64_t, std::deque<NodeId>> m_buckets;
    std::size_t m_size = 0;
};

} // namespace triptych::colorban::solver
