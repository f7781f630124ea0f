#pragma once

#include "core/colorban/solver/pushes/cell_set.h"

namespace triptych::colorban::solver {

/// Where the boxes stand, as a list and as a bit board.
class Position {
public:
    explicit Position(const SokobanLevel& level, std::span<const FloorCell> boxes = {});

    /// Puts the boxes on the cells of a bit board, and on no others.
    void setBoxes(Key boxes);
    void move(FloorCell from, FloorCell to);

    const SokobanLevel& level() const { return *m_level; }
    const std::vector<FloorCell>& boxes() const { return m_boxes; }
    const CellSet& boxSet() const { return m_boxSet; }
    /// Tells whether the cell is floor with no box on it.
    bool isFree(FloorCell cell) const { return m_free[cell]; }
    bool hasBox(FloorCell cell) const { return m_boxSet.has(cell); }

private:
    void add(FloorCell box);

    const SokobanLevel* m_level;
    std::vector<FloorCell> m_boxes;
    CellSet m_boxSet;
    std::vector<std::uint8_t> m_free;
};

} // namespace triptych::colorban::solver
