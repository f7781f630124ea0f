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

/// A Sokoban level: one hero and its boxes, on connected floor. It is won with as many boxes on targets as it has boxes
/// or targets, whichever is fewer.
struct SokobanLevel {
    static constexpr int kNoFloor = -1;
    /// The most cells that a level in rows may have.
    static constexpr int kMostCellsInRows = 8191;

    /// The neighbours of each cell. All walls are one last cell, which is its own neighbour.
    std::vector<std::array<FloorCell, kSides>> next;
    /// The board cell of each floor cell.
    std::vector<int> boardCells;
    std::vector<FloorCell> boxes;
    std::vector<FloorCell> targets;
    FloorCell hero = 0;
    /// The hero must end on one of these cells, if there are any.
    std::vector<FloorCell> heroTargets;
    /// If this is not 0, the cells are numbered in rows of this length, as the bits of a bit board are. The cells
    /// between the floor then have numbers too, but are no cell's neighbours, and their board cell is `kNoFloor`.
    int stride = 0;
    /// This may be null. It only saves time.
    std::shared_ptr<BoxReachCache> reachCache;

    int size() const { return int(boardCells.size()); }
    FloorCell wall() const { return FloorCell(boardCells.size()); }
    /// Returns how many words a bit board of the cells and the wall has.
    std::size_t words() const { return boardCells.size() / 64 + 1; }
    /// Returns how many boxes need no target. It is negative if there are targets to spare.
    int spareBoxes() const { return int(boxes.size()) - int(targets.size()); }
};

/// A search runs forward from the start by pushes, or backward from the end by pulls.
enum class SearchDirection : std::uint8_t { Forward, Backward };

constexpr SearchDirection reversed(SearchDirection direction) {
    return direction == SearchDirection::Forward ? SearchDirection::Backward : SearchDirection::Forward;
}

/// One push or pull, which moves one box by one cell.
struct BoxStep {
    FloorCell from;
    std::uint8_t toward;
};

} // namespace triptych::colorban::solver
