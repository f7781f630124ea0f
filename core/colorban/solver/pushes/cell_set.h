#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"
#include "core/colorban/solver/search/position_table.h"
#include <algorithm>
#include <bit>

namespace triptych::colorban::solver {

/// Calls `visit` with each cell of a bit board, the lowest first.
template <typename Visit>
void forEachCell(Key cells, const Visit& visit) {
    for (std::size_t word = 0; word < cells.size(); ++word) {
        for (Word rest = cells[word]; rest != 0; rest &= rest - 1)
            visit(FloorCell(word * 64 + std::countr_zero(rest)));
    }
}

inline bool hasCell(Key cells, FloorCell cell) {
    return (cells[cell / 64] >> (cell % 64)) & 1;
}

inline void flipCell(std::span<Word> cells, FloorCell cell) {
    cells[cell / 64] ^= Word{1} << (cell % 64);
}

/// A bit board: one bit for each cell of a level, and for its wall.
class CellSet {
public:
    explicit CellSet(const SokobanLevel& level, std::span<const FloorCell> cells = {}) : m_words(level.words()) {
        for (const FloorCell cell : cells)
            add(cell);
    }

    bool has(FloorCell cell) const { return hasCell(m_words, cell); }
    void add(FloorCell cell) { m_words[cell / 64] |= Word{1} << (cell % 64); }
    void remove(FloorCell cell) { m_words[cell / 64] &= ~(Word{1} << (cell % 64)); }
    void clear() { std::ranges::fill(m_words, 0); }
    Key words() const { return m_words; }

    /// Returns how many cells are in both sets.
    int countShared(const CellSet& other) const {
        int count = 0;
        for (std::size_t i = 0; i < m_words.size(); ++i)
            count += std::popcount(m_words[i] & other.m_words[i]);
        return count;
    }

private:
    std::vector<Word> m_words;
};

} // namespace triptych::colorban::solver
