#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"

#include <unordered_map>

namespace triptych::colorban::solver {

/// All positions that single pushes reach from a level's start, or single pulls from its end, by a breadth-first search
/// that prunes nothing. The level may have up to five boxes and 1023 cells.
class PlainGraph {
public:
    struct Step {
        BoxStep step;
        int to;
    };
    struct Node {
        std::vector<FloorCell> boxes;
        /// The lowest cell that the hero can walk to.
        FloorCell hero;
        /// Where the step that first led here left its box.
        FloorCell moved;
        int regions = 0;
        std::vector<Step> steps;
        /// The fewest steps to the other end of the level, or -1 if the position is lost.
        int distance = -1;
    };

    PlainGraph(const SokobanLevel& level, SearchDirection direction, std::size_t mostNodes);

    /// Returns the positions, or none if there are too many.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// Returns the number of a position. It must be one that can be reached.
    int find(std::vector<FloorCell> boxes, FloorCell hero) const;

private:
    std::vector<char> reach(const std::vector<FloorCell>& boxes, FloorCell hero) const;
    std::uint64_t keyOf(std::vector<FloorCell>& boxes, FloorCell& hero) const;
    int add(std::vector<FloorCell> boxes, FloorCell hero, FloorCell moved);
    void expand(int id, SearchDirection direction);
    void measureDistances();

    const SokobanLevel& m_level;
    std::vector<Node> m_nodes;
    std::unordered_map<std::uint64_t, int> m_ids;
};

} // namespace triptych::colorban::solver
