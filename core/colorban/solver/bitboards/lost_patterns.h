#pragma once

#include "core/colorban/solver/pushes/cell_set.h"
#include "core/colorban/solver/search/append_list.h"

#include <deque>
#include <mutex>

namespace triptych::colorban::solver {

/// The deadlocks that the searches in one direction have learned. A pattern is a few boxes, and the cells that the hero
/// can walk to among them. Further boxes only make matters worse, so every position that contains one is lost. Any
/// thread may use this.
class LostPatterns {
public:
    explicit LostPatterns(const SokobanLevel& level) : m_byCell(level.size() + 1) {}

    /// Adds a pattern that has been proved lost.
    void add(Key boxes, Key reach);

    /// Tells whether the position contains a pattern with a box on `moved`.
    bool matchesAt(Key boxes, FloorCell hero, FloorCell moved, WorkMeter& meter) const {
        return matchesAny(m_byCell[moved].items(), boxes, hero, meter);
    }
    /// Tells whether the position contains a pattern other than the first `known`.
    bool matchesSince(Key boxes, FloorCell hero, std::size_t known, WorkMeter& meter) const {
        return matchesAny(m_all.items().subspan(known), boxes, hero, meter);
    }

    std::size_t size() const { return m_all.items().size(); }
    std::size_t bytes() const { return m_bytes.load(std::memory_order_relaxed); }

private:
    struct Pattern {
        /// The boxes, folded into one word. It rules out nearly all positions.
        Word folded;
        /// The boxes, and then the hero's cells.
        const Word* words;
    };

    static bool matchesAny(std::span<const Pattern> patterns, Key boxes, FloorCell hero, WorkMeter& meter);

    std::mutex m_mutex;
    std::deque<std::vector<Word>> m_words;
    AppendList<Pattern> m_all;
    std::vector<AppendList<Pattern>> m_byCell;
    std::atomic<std::size_t> m_bytes = 0;
};

} // namespace triptych::colorban::solver
