#pragma once

#include "core/colorban/solver/search/bucket_queue.h"
#include "core/colorban/solver/search/hero_action.h"
#include "core/colorban/solver/search/search.h"
#include "core/colorban/solver/search/shared_table.h"

namespace triptych::colorban::solver {

/// The positions of one A* search, and those of them that wait to be expanded. Any number of workers may share it: each
/// takes a few of the lowest rank, and later hands in their children.
class Frontier {
public:
    /// The cheapest known way to a position.
    struct Way {
        NodeId parent = kNoNode;
        HeroAction action;
        int cost = 0;
        /// Of two ways with one cost, the one with less of this is the cheaper.
        int tie : 31 = 0;
        bool isClosed : 1 = false;
    };
    struct Ranked {
        std::int64_t rank;
        NodeId node;
    };

    Frontier(std::size_t keyWords, int workers) : m_table(keyWords), m_batch(workers > 1 ? kSharedBatch : 1) {}

    SharedTable<Way>& table() { return m_table; }

    /// Returns true for the first worker to ask, which must then add the start and call handIn().
    bool begin();
    /// Fills `nodes` with positions to expand, after which the worker must call handIn(). It takes none if the search
    /// is decided, or if there are none until another worker hands in.
    Outcome take(std::vector<NodeId>& nodes);
    /// Adds the children of the positions that a worker took, and the cheapest of those positions that is won.
    void handIn(std::span<const Ranked> children, std::optional<Ranked> won);
    /// Returns the actions of the solution, once take() has returned `Solved`.
    std::vector<HeroAction> solution();

    std::size_t bytes() const { return m_table.bytes() + m_openBytes.load(std::memory_order_relaxed); }

private:
    /// Workers that share the search take this many positions at a time, so that they seldom wait for the lock.
    static constexpr std::size_t kSharedBatch = 16;

    SharedTable<Way> m_table;
    std::size_t m_batch;
    std::atomic<std::size_t> m_openBytes = 0;
    /// This guards all that follows.
    std::mutex m_mutex;
    BucketQueue m_open;
    bool m_hasBegun = false;
    int m_busyWorkers = 0;
    std::optional<Ranked> m_won;
};

} // namespace triptych::colorban::solver
