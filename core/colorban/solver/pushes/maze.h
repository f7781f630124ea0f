#pragma once

#include "core/colorban/solver/search/search.h"

#include <array>
#include <cstdint>
#include <vector>

namespace triptych::colorban::solver {

/// A floor cell of a maze, numbered from 0.
using Spot = std::uint16_t;

/// A Sokoban level: one hero, and as many boxes as targets, on connected floor.
struct Maze {
    /// The neighbours of each spot. All walls are one last spot, which is its own neighbour.
    std::vector<std::array<Spot, kSides>> next;
    /// The board cell of each floor spot.
    std::vector<int> cells;
    std::vector<Spot> boxes;
    std::vector<Spot> targets;
    Spot hero = 0;

    int size() const { return int(cells.size()); }
    Spot wall() const { return Spot(cells.size()); }
};

/// A search runs forward from the start by pushes, or backward from the end by pulls.
enum class Way { Push, Pull };

constexpr Way reversed(Way way) {
    return way == Way::Push ? Way::Pull : Way::Push;
}

/// One box moving one cell.
struct Shove {
    Spot from;
    std::uint8_t toward;
};

} // namespace triptych::colorban::solver
