#pragma once

#include "core/colorban/solver/pushes/side_connectivity.h"

namespace triptych::colorban::solver {

/// Finds everywhere that one box can be taken while the others stand still.
class BoxPaths {
public:
    /// A box can go on from a cell in about three directions.
    static constexpr int kWorkPerDestination = 3;

    struct Destination {
        FloorCell cell;
        /// Where the hero stands after the last step, and all the sides that it can then walk to.
        std::uint8_t side;
        std::uint8_t sides;
        int steps;
        int previous;
    };

    BoxPaths(const SokobanLevel& level, WorkMeter& meter);

    /// Returns the connectivity, which the caller must have analyze the floor before explore().
    SideConnectivity& connectivity() { return m_connectivity; }
    const SideConnectivity& connectivity() const { return m_connectivity; }

    /// Lists the box's destinations, nearest first and only on `allowed` cells. The first is the start, where the hero
    /// can stand on `sides`. The list is valid until the next search.
    std::span<const Destination> explore(SearchDirection direction, FloorCell from, int sides,
                                         const CellSet* allowed = nullptr);
    /// Does as explore(), with the hero starting on whichever free side suits.
    std::span<const Destination> exploreFromAnySide(SearchDirection direction, FloorCell from);
    /// Appends the steps that lead to a destination of the last search.
    void trace(SearchDirection direction, const Destination& destination, std::vector<BoxStep>& steps) const;

private:
    const SokobanLevel& m_level;
    WorkMeter& m_meter;
    SideConnectivity m_connectivity;
    std::vector<Destination> m_destinations;
    std::vector<std::uint8_t> m_sidesSeen;
};

} // namespace triptych::colorban::solver
