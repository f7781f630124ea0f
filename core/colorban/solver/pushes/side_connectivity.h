#pragma once

#include "core/colorban/solver/pushes/position.h"

namespace triptych::colorban::solver {

/// Answers, for a box on any free cell, between which of its sides the hero can walk. One depth-first search finds
/// the biconnected blocks of the floor; two sides are joined when their edges lie in one block.
class SideConnectivity {
public:
    /// An analysis clears its table, which is quick, and then visits each free cell twice.
    static constexpr int kCellsClearedPerWork = 16;
    static constexpr int kWorkPerCell = 2;

    SideConnectivity(const SokobanLevel& level, WorkMeter& meter);

    /// Prepares the answers for all free floor.
    void analyze(const Position& position);
    /// Prepares the answers for the floor round one box, as if that box were not there.
    void analyzeWithout(const Position& position, FloorCell box);

    bool isFree(FloorCell cell) const { return m_visits[cell].order != kTaken; }
    /// Returns one bit for each side that the hero can walk to from `side`, with a box on `cell`.
    int joinedSides(FloorCell cell, int side) const;
    /// Returns the number of regions into which a box on `cell` cuts its area.
    int parts(FloorCell cell) const;
    /// Tells whether the hero, on that side of a box on `cell`, can walk to `goal`.
    bool reaches(FloorCell cell, int side, FloorCell goal) const;

private:
    static constexpr std::uint16_t kTaken = 0xFFFF;

    struct Visit {
        std::uint16_t order = 0;
        /// The lowest order that an edge from this subtree leads to, and the highest order in it.
        std::uint16_t low = 0;
        std::uint16_t last = 0;
        FloorCell parent = 0;
        /// The block of the edge to the parent.
        FloorCell block = 0;
        std::uint16_t nextSide = 0;
    };

    void reset(const Position& position);
    void search(FloorCell root);
    FloorCell blockOf(FloorCell cell, FloorCell neighbour) const {
        return m_visits[m_visits[cell].order > m_visits[neighbour].order ? cell : neighbour].block;
    }

    const SokobanLevel& m_level;
    WorkMeter& m_meter;
    std::vector<Visit> m_visits;
    std::vector<FloorCell> m_inOrder;
};

} // namespace triptych::colorban::solver
