#pragma once

#include "core/colorban/solver/pushes/layout.h"

namespace triptych::colorban::solver {

/// The areas of free floor that the boxes part from each other. Region 0 is the hero's; the others are corrals.
class Regions {
public:
    Regions(const Maze& maze, Watch& watch);

    /// Finds the hero's region alone, and returns its lowest spot, which stands for the hero in a key.
    Spot findHero(const Layout& layout);
    /// After findHero(), finds the others.
    void findCorrals();

    int count() const { return int(m_starts.size()) - 1; }
    bool reaches(Spot spot) const { return m_region[spot] == 0; }
    /// For a free spot.
    int of(Spot spot) const { return m_region[spot]; }
    std::span<const Spot> spots(int region) const {
        return {m_spots.data() + m_starts[region], m_spots.data() + m_starts[region + 1]};
    }
    /// One bit for each side of the box on which the hero can stand.
    int sidesReached(Spot box) const;

private:
    Spot flood(Spot from);

    const Maze& m_maze;
    Watch& m_watch;
    std::vector<std::uint16_t> m_region;
    std::vector<Spot> m_spots;
    std::vector<int> m_starts;
};

} // namespace triptych::colorban::solver
