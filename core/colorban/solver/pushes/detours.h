#pragma once

#include "core/colorban/solver/pushes/layout.h"

namespace triptych::colorban::solver {

/// Answers, for a box on any free spot, between which of its sides the hero can walk. One depth-first search finds
/// the biconnected blocks of the floor; two sides are joined when their edges lie in one block.
class Detours {
public:
    Detours(const Maze& maze, Watch& watch);

    /// Looks at all free floor.
    void survey(const Layout& layout);
    /// Looks at the floor round one box, as if that box were not there.
    void surveyWithout(const Layout& layout, Spot box);

    bool isFree(Spot spot) const { return m_visits[spot].order != kTaken; }
    /// One bit for each side that the hero can walk to from `side`, with a box on `spot`.
    int joinedSides(Spot spot, int side) const;
    /// Into how many regions a box on `spot` cuts its area.
    int parts(Spot spot) const;
    /// Whether the hero, on that side of a box on `spot`, can walk to `goal`.
    bool reaches(Spot spot, int side, Spot goal) const;

private:
    static constexpr std::uint16_t kTaken = 0xFFFF;

    struct Visit {
        std::uint16_t order = 0;
        /// The lowest order that an edge from this subtree leads to, and the highest order in it.
        std::uint16_t low = 0;
        std::uint16_t last = 0;
        Spot parent = 0;
        /// The block of the edge to the parent.
        Spot block = 0;
        std::uint16_t nextSide = 0;
    };

    void reset(const Layout& layout);
    void search(Spot root);
    Spot blockOf(Spot spot, Spot neighbour) const {
        return m_visits[m_visits[spot].order > m_visits[neighbour].order ? spot : neighbour].block;
    }

    const Maze& m_maze;
    Watch& m_watch;
    std::vector<Visit> m_visits;
    std::vector<Spot> m_inOrder;
};

} // namespace triptych::colorban::solver
