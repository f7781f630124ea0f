#include "core/colorban/solver/search/position_table.h"

#include <algorithm>

namespace triptych::colorban::solver {

Word hashOf(Key key) {
    constexpr Word kOdd = 0x9E3779B97F4A7C15;
    Word hash = 0;
    for (const Word word : key) {
        hash = (hash ^ word) * kOdd;
        hash ^= hash >> 32;
    }
    hash *= kOdd;
    return hash ^ (hash >> 29);
}

PositionTable::Entry PositionTable::insert(Key key) {
    const Word hash = hashOf(key);
    Shard& shard = m_shards[hash >> (64 - kShardBits)];
    // Linear probing slows down sharply once a table is over two thirds full.
    if (shard.used * 3 >= shard.table.size() * 2)
        grow(shard);
    Slot& slot = shard.table[probe(shard, std::uint32_t(hash), key)];
    if (slot.id != kNoNode)
        return {slot.id, false};
    slot = {std::uint32_t(hash), m_keys.size()};
    ++shard.used;
    std::ranges::copy(key, &m_keys.append());
    return {slot.id, true};
}

std::optional<NodeId> PositionTable::find(Key key) const {
    const Word hash = hashOf(key);
    const Shard& shard = m_shards[hash >> (64 - kShardBits)];
    if (shard.table.empty())
        return std::nullopt;
    const NodeId id = shard.table[probe(shard, std::uint32_t(hash), key)].id;
    return id == kNoNode ? std::nullopt : std::optional(id);
}

void PositionTable::prefetch([[maybe_unused]] Key key) const {
    // This is only a hint to the processor, so a compiler that has no way to give it loses nothing but speed.
#ifdef __GNUC__
    const Word hash = hashOf(key);
    const Shard& shard = m_shards[hash >> (64 - kShardBits)];
    if (!shard.table.empty())
        __builtin_prefetch(&shard.table[hash & (shard.table.size() - 1)]);
#endif
}

std::size_t PositionTable::probe(const Shard& shard, std::uint32_t hash, Key key) const {
    const std::size_t mask = shard.table.size() - 1;
    for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
        const Slot& slot = shard.table[index];
        if (slot.id == kNoNode || (slot.hash == hash && isSameKey(key, &m_keys[slot.id])))
            return index;
    }
}

void PositionTable::grow(Shard& shard) {
    std::vector<Slot> table(std::max<std::size_t>(8, shard.table.size() * 2));
    const std::size_t mask = table.size() - 1;
    for (const Slot& slot : shard.table) {
        if (slot.id == kNoNode)
            continue;
        std::size_t index = slot.hash & mask;
        while (table[index].id != kNoNode)
            index = (index + 1) & mask;
        table[index] = slot;
    }
    m_slotCount += table.size() - shard.table.size();
    shard.table = std::move(table);
}

} // namespace triptych::colorban::solver
