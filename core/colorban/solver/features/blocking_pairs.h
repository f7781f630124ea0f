#pragma once

#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// Tells, for any two cells, whether a box on one keeps a box on the other from reaching some goal.
class BlockingPairs {
public:
    /// Each cell takes a search of the whole level, so a level with more cells than this goes without.
    static constexpr int kMostCells = 700;

    BlockingPairs(const GoalTable& goalTable, WorkMeter& meter);

    /// Returns, for each cell, how many of a box there and a box on `cell` are in the other's way: 0, 1 or 2.
    const std::uint8_t* with(FloorCell cell) const { return m_pairs.data() + cell * m_rowLength; }
    /// Fills `sums` with the sum of with() over the boxes, and returns how many blockings they have among themselves.
    int sum(std::span<const FloorCell> boxes, std::vector<std::uint8_t>& sums) const;
    std::size_t bytes() const { return m_pairs.size(); }

private:
    std::size_t m_rowLength;
    std::vector<std::uint8_t> m_pairs;
};

} // namespace triptych::colorban::solver
