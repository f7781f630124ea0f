#pragma once

#include "core/colorban/solver/search/search.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace triptych::colorban::solver {

class BoxReachCache;

/// A floor cell of a level, numbered from 0.
using FloorCell = std::uint16_t;

/// A Sokoban level: one hero, and as many boxes as targets, on connected floor.
struct SokobanLevel {
    /// The neighbours of each cell. All walls are one last cell, which is its own neighbour.
    std::vector<std::array<FloorCell, kSides>> next;
    /// The board cell of each floor cell.
    std::vector<int> boardCells;
    std::vector<FloorCell> boxes;
    std::vector<FloorCell> targets;
    FloorCell hero = 0;
    /// This may be null. It only saves time.
    std::shared_ptr<BoxReachCache> reachCache;

    int size() const { return int(boardCells.size()); }
    FloorCell wall() const { return FloorCell(boardCells.size()); }
};

/// A search runs forward from the start by pushes, or backward from the end by pulls.
enum class SearchDirection { Forward, Backward };

constexpr SearchDirection reversed(SearchDirection direction) {
    return direction == SearchDirection::Forward ? SearchDirection::Backward : SearchDirection::Forward;
}

/// One push or pull, which moves one box by one cell.
struct BoxStep {
    FloorCell from;
    std::uint8_t toward;
};

} // namespace triptych::colorban::solver
