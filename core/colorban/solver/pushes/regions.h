#pragma once

#include "core/colorban/solver/pushes/position.h"

namespace triptych::colorban::solver {

/// The areas of free floor that the boxes part from each other. Region 0 is the hero's; the others are corrals.
class Regions {
public:
    Regions(const SokobanLevel& level, WorkMeter& meter);

    /// Finds the hero's region alone, and returns its lowest cell, which stands for the hero in a key.
    FloorCell findHero(const Position& position);
    /// Finds the other regions. Call findHero() first.
    void findCorrals();

    int count() const { return int(m_starts.size()) - 1; }
    /// Tells whether the hero can walk to the cell.
    bool reaches(FloorCell cell) const { return m_region[cell] == 0; }
    /// Returns the region of a free cell.
    int of(FloorCell cell) const { return m_region[cell]; }
    std::span<const FloorCell> cells(int region) const {
        return {m_cells.data() + m_starts[region], m_cells.data() + m_starts[region + 1]};
    }
    /// Returns one bit for each side of the box that the hero can walk to.
    int sidesReached(FloorCell box) const;

private:
    FloorCell flood(FloorCell from);

    const SokobanLevel& m_level;
    WorkMeter& m_meter;
    std::vector<std::uint16_t> m_region;
    std::vector<FloorCell> m_cells;
    std::vector<int> m_starts;
};

} // namespace triptych::colorban::solver
