#pragma once

#include "core/colorban/solver/general/mobility.h"
#include "core/colorban/solver/search/assignment.h"

namespace triptych::colorban::solver {

/// How far the pieces of one race are from winning: the fewest hops in a matching of them to their targets. A map is
/// won with as many pieces home as there are pieces or targets, whichever is fewer, so the rest go unmatched for free.
class Homing {
public:
    Homing(const Engine& engine, const Mobility& mobility, Race race, Watch& watch);

    /// Whether these pieces have a part in the win at all.
    bool matters() const { return m_matters; }
    /// Nothing if the position is lost.
    std::optional<int> distance(const Engine& engine);
    std::size_t bytes() const { return m_bytes; }

private:
    using Cost = Assignment::Cost;

    /// The tables of one breed.
    struct Kind {
        /// For each cell, a row of the assignment.
        std::vector<Cost> costs;
        /// For each cell, the hops that do not lose the map by themselves.
        std::vector<std::vector<Hop>> hops;
    };

    void measure(const Engine& engine, const Mobility& mobility, Breed breed);
    void findStuck(const Engine& engine);
    bool canHop(const Engine& engine, int mover) const;
    const Cost* stuckRow(const Engine& engine, int mover) const;
    int countAway(const Engine& engine) const;

    Watch& m_watch;
    std::vector<int> m_movers;
    std::vector<int> m_homes;
    /// Else every target needs a piece.
    bool m_everyPieceHome;
    bool m_matters;
    bool m_tooFew;
    int m_size;
    /// A huge board gets no tables, and pieces that are not home are only counted.
    bool m_hasTables = false;
    bool m_findsStuck = false;
    std::size_t m_bytes = 0;
    Cost m_longest = 0;
    std::array<Kind, kColours> m_kinds;
    /// A row for a piece stuck on each target, one for a piece stuck elsewhere, and one for no piece.
    std::vector<Cost> m_fixedRows;
    Assignment m_assignment;
    std::vector<std::uint8_t> m_stuck;
    std::vector<int> m_suspects;
    std::array<int, kColours> m_loose{};
};

} // namespace triptych::colorban::solver
