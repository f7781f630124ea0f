#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"

#include <span>

namespace triptych::colorban::solver {

/// A floor with boxes on it, and the hero's shortest walks among them. A walk costs time only for the cells that it
/// visits, so a short one is cheap on any level.
class Walker {
public:
    /// A cell that the hero has reached, and the side of it on which a box stands.
    struct Touch {
        FloorCell cell;
        std::uint16_t side;
    };

    /// The level must outlive the walker.
    Walker(const SokobanLevel& level, std::span<const FloorCell> boxes);

    bool hasBox(FloorCell cell) const { return m_steps[cell] == kBox; }
    bool isFree(FloorCell cell) const { return m_steps[cell] < kBox; }
    /// Puts a box on an empty cell, or takes away the one that is there. The last walk must have been forgotten.
    void toggle(FloorCell cell) { m_steps[cell] ^= kBox ^ kUnseen; }

    /// Walks outward from `from`, until it is `beyond` steps past `goal` or has seen all that it can reach.
    void walk(FloorCell from, FloorCell goal, int beyond);
    /// Forgets the last walk. A new one does this by itself.
    void forget();

    bool hasReached(FloorCell cell) const { return m_steps[cell] < kUnseen; }
    /// Returns the length of the shortest walk to a cell that has been reached.
    int steps(FloorCell cell) const { return m_steps[cell]; }
    /// Returns how many cells the last walk reached.
    int reached() const { return m_reached; }
    /// Returns the boxes that the last walk came up to.
    std::span<const Touch> touches() const { return {m_touches.data(), std::size_t(m_touchCount)}; }

private:
    static constexpr std::uint16_t kUnseen = 0xFFFD;
    static constexpr std::uint16_t kBox = 0xFFFE;
    static constexpr std::uint16_t kWall = 0xFFFF;

    const SokobanLevel& m_level;
    std::vector<std::uint16_t> m_steps;
    std::vector<FloorCell> m_queue;
    std::vector<Touch> m_touches;
    int m_reached = 0;
    int m_touchCount = 0;
};

} // namespace triptych::colorban::solver
