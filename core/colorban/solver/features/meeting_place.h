#pragma once

#include "core/colorban/solver/pushes/cell_set.h"
#include "core/colorban/solver/search/shared_table.h"

namespace triptych::colorban::solver {

/// How a position was first reached.
struct Trail {
    NodeId parent = kNoNode;
    /// Where the run from the parent left its box.
    FloorCell moved = 0;
    SearchDirection direction = SearchDirection::Forward;
    bool isLost = false;
};

/// The positions that all searches of a level have reached, forward and backward. Where any two of opposite directions
/// reach the same one, there is a solution. A key is the boxes' bit board, and then the lowest cell of the hero's
/// region. Any thread may use this.
class MeetingPlace {
public:
    explicit MeetingPlace(const SokobanLevel& level) : m_level(level), m_table(level.words() + 1) {}

    SharedTable<Trail>& table() { return m_table; }

    /// Returns the moves of a solution through the position with this key, which is in the table. `other` is a further
    /// way to it, in the opposite direction. A solution that needs no second half has a backward trail with no parent.
    std::vector<CellMove> solutionThrough(Key key, const Trail& trail, const Trail& other);

    /// A filter tells, far more quickly than the table, that no search in a direction has reached an arrangement of
    /// boxes. This returns whether there is one, and makes it once the table is large enough to be worth it.
    bool hasFilter();
    /// Returns a box's part of the hash of an arrangement, which is the exclusive or of all the parts.
    static Word hashOfBox(FloorCell box) {
        const Word hash = (box + Word{1}) * 0x9E3779B97F4A7C15;
        return (hash ^ hash >> 31) * 0xD6E8FEB86659FD93;
    }
    /// These two need the filter.
    void announce(SearchDirection direction, Word hash) {
        m_filter[wordOf(direction, hash)].fetch_or(bitsOf(hash), std::memory_order_relaxed);
    }
    bool mayHave(SearchDirection direction, Word hash) const {
        return (~m_filter[wordOf(direction, hash)].load(std::memory_order_relaxed) & bitsOf(hash)) == 0;
    }

    std::size_t bytes() const { return m_table.bytes() + (m_hasFilter ? kFilterWords * sizeof(Word) : 0); }

private:
    /// Each direction has a megabyte, which is wrong about once in twenty when it holds a million arrangements.
    static constexpr std::size_t kFilterWords = 1 << 18;

    static std::size_t wordOf(SearchDirection direction, Word hash) {
        return (hash >> 47) + std::size_t(direction) * (kFilterWords / 2);
    }
    static Word bitsOf(Word hash) {
        return Word{1} << (hash >> 41 & 63) | Word{1} << (hash >> 35 & 63) | Word{1} << (hash >> 29 & 63);
    }

    const SokobanLevel& m_level;
    SharedTable<Trail> m_table;
    std::mutex m_mutex;
    std::atomic<bool> m_hasFilter = false;
    std::vector<std::atomic<Word>> m_filter;
};

} // namespace triptych::colorban::solver
