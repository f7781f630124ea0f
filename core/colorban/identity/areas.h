#pragma once

#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

/// Returns the start cells and all that hang together with them through cells for which `isOpen` is true.
template <typename IsOpen>
std::vector<int> cellsConnectedTo(const Engine& engine, std::vector<int> starts, const IsOpen& isOpen) {
    std::vector<bool> seen(engine.cellCount());
    for (const int cell : starts)
        seen[cell] = true;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        for (const Direction direction : kDirections) {
            const int next = starts[i] + engine.offset(direction);
            if (!seen[next] && engine.isInPlay(next) && isOpen(next)) {
                seen[next] = true;
                starts.push_back(next);
            }
        }
    }
    return starts;
}

/// Returns the cells on which a move could ever change something. All else on the board is decoration.
std::vector<int> activeCells(const Engine& engine);

/// Returns the cells that a hero can walk to if the other heroes make way. Its own cell is the first.
std::vector<int> walkingArea(const Engine& engine, int hero);

} // namespace triptych::colorban
