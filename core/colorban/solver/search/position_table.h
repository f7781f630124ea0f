#pragma once

#include "core/colorban/solver/search/chunked_array.h"

#include <array>
#include <optional>
#include <span>

namespace triptych::colorban::solver {

using Word = std::uint64_t;
/// A position, encoded as bits.
using Key = std::span<const Word>;
using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = ~NodeId{0};

/// Returns a hash that is the same on every machine.
Word hashOf(Key key);

/// Tells whether the words at `other` are those of the key. Keys are too short for a call to the library to pay.
inline bool isSameKey(Key key, const Word* other) {
    Word difference = 0;
    for (std::size_t i = 0; i < key.size(); ++i)
        difference |= key[i] ^ other[i];
    return difference == 0;
}

/// Numbers encoded positions from 0, in the order in which they come. Keys are compared whole: a clash of hashes must
/// not turn into a false "cannot be won".
class PositionTable {
public:
    /// A new key usually misses the processor's cache, which takes as long as visiting this many cells.
    static constexpr int kWorkPerNewKey = 10;

    struct Entry {
        NodeId id;
        bool isNew;
    };

    explicit PositionTable(std::size_t words) : m_words(words), m_keys(words) {}

    /// Adds the key unless it is there already, and returns its number either way.
    Entry insert(Key key);
    /// Returns the key's number, or nothing if it is not in the table.
    std::optional<NodeId> find(Key key) const;
    /// Starts to load the key's slot, so that several look-ups wait for memory together.
    void prefetch(Key key) const;
    Key key(NodeId id) const { return {&m_keys[id], m_words}; }
    NodeId size() const { return m_keys.size(); }
    std::size_t bytes() const { return m_keys.bytes() + m_slotCount * sizeof(Slot); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        NodeId id = kNoNode;
    };
    /// The table grows one shard at a time, so that no pause is long.
    struct Shard {
        std::vector<Slot> table;
        std::size_t used = 0;
    };
    /// With 256 shards, growing one takes about a millisecond even when the table fills a gigabyte.
    static constexpr int kShardBits = 8;

    std::size_t probe(const Shard& shard, std::uint32_t hash, Key key) const;
    void grow(Shard& shard);

    std::size_t m_words;
    ChunkedArray<Word> m_keys;
    std::array<Shard, 1U << kShardBits> m_shards;
    std::size_t m_slotCount = 0;
};

} // namespace triptych::colorban::solver
