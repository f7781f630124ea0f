#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/position_table.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// Finds all the ways in which several heroes can stand, by walking round each other while the boxes stand still. Such
/// a placement has a small number, so a set of them is a plain array of bits.
class TeamWalks {
public:
    static constexpr int kMostHeroes = 4;
    /// A spot is the number of a cell that some piece can stand on.
    using Spot = std::uint8_t;
    /// The spot of each hero.
    using Placement = std::array<Spot, kMostHeroes>;

    /// Tells whether the map has several heroes, with few enough placements, and each can take back any step.
    static bool fits(const Engine& engine);

    /// The map must fit.
    TeamWalks(const Engine& engine, WorkMeter& meter);

    int heroCount() const { return m_heroCount; }
    int cellOf(Spot spot) const { return m_cells[spot]; }
    Spot spotOf(int cell) const { return m_spots[cell]; }
    /// Returns the spot that stands for all walls. It is its own neighbour.
    Spot wall() const { return Spot(m_cells.size()); }
    Spot next(Spot spot, int side) const { return m_next[spot][side]; }

    /// Returns how many numbers placements have, counting those with heroes on the wall.
    std::size_t count() const { return std::size_t(m_radix[m_heroCount]); }
    int numberOf(const Placement& placement) const {
        int number = 0;
        for (int hero = 0; hero < m_heroCount; ++hero)
            number += placement[hero] * m_radix[hero];
        return number;
    }

    /// Says on which spots the boxes stand.
    void setBoxes(std::span<const Spot> boxes);
    /// Lists the placements that the heroes can walk to, and adds them to the set, which must have none of them. The
    /// list is valid until the next call.
    std::span<const Placement> explore(const Placement& start, std::span<Word> set);
    /// Appends the fewest moves that take the heroes from one placement to another, which they must be able to reach.
    void addMoves(const Placement& from, const Placement& to, std::vector<CellMove>& moves);

private:
    WorkMeter& m_meter;
    int m_heroCount;
    std::vector<int> m_cells;
    std::vector<Spot> m_spots;
    std::vector<std::array<Spot, kSides>> m_next;
    std::array<int, kMostHeroes + 1> m_radix{1};
    /// For each spot, one bit for each hero that may stand there: on the empty board, and among the boxes.
    std::vector<std::uint8_t> m_admitted;
    std::vector<std::uint8_t> m_open;
    /// The placements last listed, and for each the index of the one that it was reached from.
    std::vector<Placement> m_found;
    std::vector<int> m_cameFrom;
};

} // namespace triptych::colorban::solver
