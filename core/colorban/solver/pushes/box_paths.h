#pragma once

#include "core/colorban/solver/pushes/detours.h"

namespace triptych::colorban::solver {

/// Finds everywhere that one box can be taken while the others stand still.
class BoxPaths {
public:
    struct Stop {
        Spot spot;
        /// Where the hero stands after the last shove, and all the sides that it can then walk to.
        std::uint8_t side;
        std::uint8_t sides;
        int shoves;
        int previous;
    };

    BoxPaths(const Maze& maze, Watch& watch);

    /// Survey the floor here before explore().
    Detours& detours() { return m_detours; }
    const Detours& detours() const { return m_detours; }

    /// The stops, nearest first. The first is the start, where the hero can stand on `sides`.
    std::span<const Stop> explore(Way way, Spot from, int sides, const SpotSet* allowed = nullptr);
    /// The same, with the hero on whichever side suits.
    std::span<const Stop> exploreFromAnySide(Way way, Spot from);
    /// Appends the shoves that lead to a stop of the last search.
    void trace(Way way, const Stop& stop, std::vector<Shove>& shoves) const;

private:
    const Maze& m_maze;
    Watch& m_watch;
    Detours m_detours;
    std::vector<Stop> m_stops;
    std::vector<std::uint8_t> m_sidesSeen;
};

} // namespace triptych::colorban::solver
