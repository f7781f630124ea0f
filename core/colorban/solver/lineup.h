#pragma once

#include "core/colorban/solver/pushes/maze_of.h"
#include "core/colorban/solver/search/race.h"

namespace triptych::colorban::solver {

/// Chooses the searches for a position. It, and the position, must outlast their race.
class Lineup {
public:
    explicit Lineup(const Engine& position) : m_position(position), m_maze(mazeOf(position)) {}

    /// Searches for any solution. Each is good at other levels, so even one thread runs several.
    std::vector<Runner> quick(int threads) const;
    Runner exact(Metric metric) const;

private:
    const Engine& m_position;
    std::optional<Maze> m_maze;
};

} // namespace triptych::colorban::solver
