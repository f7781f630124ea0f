#pragma once

#include "core/colorban/solver/search/position_table.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <mutex>
#include <utility>

namespace triptych::colorban::solver {

/// Encoded positions, each with a value, that several threads add to at once. Keys are compared whole. The numbers of
/// the positions are small, but not all are used.
template <typename Value>
class SharedTable {
public:
    /// A look-up takes a lock, and usually misses the processor's cache.
    static constexpr int kWorkPerLookUp = 20;

    struct Entry {
        NodeId id;
        bool isNew;
        /// The value that the position had before, if it is not new.
        Value value;
    };

    explicit SharedTable(std::size_t words) : m_words(words) {}

    /// Adds the key with this value. If the key is there, its value is replaced only if `isBetter(old)` says so.
    template <typename IsBetter>
    Entry insert(Key key, const Value& value, const IsBetter& isBetter) {
        const Word hash = hashOf(key);
        const auto shardIndex = NodeId(hash >> (64 - kShardBits));
        Shard& shard = m_shards[shardIndex];
        const std::lock_guard lock(shard.mutex);
        if (shard.used == shard.capacity)
            grow(shard);
        Slot& slot = shard.table[probe(shard, std::uint32_t(hash), key)];
        const bool isNew = slot.index == kNoNode;
        if (isNew) {
            slot = {std::uint32_t(hash), shard.used++};
            std::ranges::copy(key, recordOf(shard, slot.index));
            store(shard, slot.index, value);
        }
        const Value old = load(shard, slot.index);
        if (!isNew && isBetter(old))
            store(shard, slot.index, value);
        return {slot.index << kShardBits | shardIndex, isNew, old};
    }
    Entry insert(Key key, const Value& value) {
        return insert(key, value, [](const Value&) { return false; });
    }

    /// Returns the key's value, or nothing if it is not in the table.
    std::optional<Value> find(Key key) {
        const Word hash = hashOf(key);
        Shard& shard = m_shards[hash >> (64 - kShardBits)];
        const std::lock_guard lock(shard.mutex);
        const NodeId index = shard.used == 0 ? kNoNode : shard.table[probe(shard, std::uint32_t(hash), key)].index;
        return index == kNoNode ? std::nullopt : std::optional(load(shard, index));
    }

    /// Copies a position's key into `key`, and returns its value as it was before `change` was called on it.
    template <typename Change>
    Value read(NodeId id, std::span<Word> key, const Change& change) {
        Shard& shard = m_shards[id % m_shards.size()];
        const std::lock_guard lock(shard.mutex);
        std::copy_n(recordOf(shard, id >> kShardBits), m_words, key.begin());
        const Value old = load(shard, id >> kShardBits);
        Value changed = old;
        change(changed);
        store(shard, id >> kShardBits, changed);
        return old;
    }
    Value read(NodeId id, std::span<Word> key) {
        return read(id, key, [](Value&) {});
    }

    void write(NodeId id, const Value& value) {
        Shard& shard = m_shards[id % m_shards.size()];
        const std::lock_guard lock(shard.mutex);
        store(shard, id >> kShardBits, value);
    }

    std::size_t words() const { return m_words; }
    std::size_t bytes() const { return m_bytes.load(std::memory_order_relaxed); }

private:
    /// With this many shards threads seldom meet, and growing one takes a few milliseconds at most.
    static constexpr int kShardBits = 7;
    static constexpr std::size_t kValueWords = (sizeof(Value) + sizeof(Word) - 1) / sizeof(Word);

    struct Slot {
        std::uint32_t hash = 0;
        NodeId index = kNoNode;
    };
    struct Shard {
        std::mutex mutex;
        std::vector<Slot> table;
        /// Each record is a key, and then its value.
        std::vector<Word> records;
        NodeId used = 0;
        NodeId capacity = 0;
    };

    Word* recordOf(Shard& shard, NodeId index) const { return &shard.records[index * (m_words + kValueWords)]; }
    void store(Shard& shard, NodeId index, const Value& value) const {
        std::memcpy(recordOf(shard, index) + m_words, &value, sizeof(Value));
    }
    Value load(Shard& shard, NodeId index) const {
        Value value;
        std::memcpy(static_cast<void*>(&value), recordOf(shard, index) + m_words, sizeof(Value));
        return value;
    }

    std::size_t probe(Shard& shard, std::uint32_t hash, Key key) const {
        const std::size_t mask = shard.table.size() - 1;
        for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
            const Slot& slot = shard.table[at];
            if (slot.index == kNoNode || (slot.hash == hash && isSameKey(key, recordOf(shard, slot.index))))
                return at;
        }
    }

    // The records grow by a quarter, so that little of the memory limit goes unused. The slots double once they are two
    // thirds full, beyond which linear probing slows down sharply.
    void grow(Shard& shard) {
        constexpr NodeId kLeastGrowth = 5;
        const std::size_t before = shard.records.size() * sizeof(Word) + shard.table.size() * sizeof(Slot);
        const NodeId capacity = shard.capacity + std::max(kLeastGrowth, shard.capacity / 4);
        shard.records.reserve(capacity * (m_words + kValueWords));
        shard.records.resize(capacity * (m_words + kValueWords));
        if (const std::size_t wanted = std::bit_ceil(std::size_t(capacity) * 3 / 2); wanted > shard.table.size()) {
            for (const Slot& slot : std::exchange(shard.table, std::vector<Slot>(wanted))) {
                if (slot.index == kNoNode)
                    continue;
                std::size_t at = slot.hash & (wanted - 1);
                while (shard.table[at].index != kNoNode)
                    at = (at + 1) & (wanted - 1);
                shard.table[at] = slot;
            }
        }
        shard.capacity = capacity;
        m_bytes += shard.records.size() * sizeof(Word) + shard.table.size() * sizeof(Slot) - before;
    }

    std::size_t m_words;
    std::array<Shard, 1U << kShardBits> m_shards;
    std::atomic<std::size_t> m_bytes = 0;
};

} // namespace triptych::colorban::solver
