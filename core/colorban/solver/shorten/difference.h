#pragma once

#include "core/colorban/solver/shorten/guide.h"

#include <algorithm>

namespace triptych::colorban::solver {

/// The cells that have a box in one of two positions and not in the other. Boxes are all alike, so two that have taken
/// each other's place make no difference.
class Difference {
public:
    /// The most boxes that a sweep lets be elsewhere than in the solution that it follows.
    static constexpr int kMostBoxes = 6;

    int boxes() const { return m_count / 2; }
    std::span<const FloorCell> cells() const { return {m_cells.data(), m_count}; }
    bool has(FloorCell cell) const { return std::ranges::find(cells(), cell) != cells().end(); }

    /// Moves a box in one of the two positions. There is room for one box more than `kMostBoxes`.
    void add(const BoxLine& line) {
        toggle(line.from);
        toggle(line.to);
    }

private:
    void toggle(FloorCell cell) {
        FloorCell* const end = m_cells.data() + m_count;
        if (FloorCell* const found = std::find(m_cells.data(), end, cell); found != end)
            *found = m_cells[--m_count];
        else
            m_cells[m_count++] = cell;
    }

    std::array<FloorCell, 2 * (kMostBoxes + 1)> m_cells{};
    std::uint8_t m_count = 0;
};

} // namespace triptych::colorban::solver
