#pragma once

#include "core/colorban/solver/pushes/box_paths.h"
#include "core/colorban/solver/pushes/course.h"

namespace triptych::colorban::solver {

/// Which spots are in which spots' way: a box on the one keeps a box on the other from some goal.
class Blockings {
public:
    Blockings(const Course& course, Watch& watch);

    /// The pairs that a box on `spot` would be part of, with the layout's boxes other than `except`.
    int at(const Layout& layout, Spot spot, Spot except);
    int total(const Layout& layout);
    std::size_t bytes() const { return 2 * m_blocks.size() * m_known.words().size_bytes(); }

private:
    void learn(Spot spot);
    std::vector<std::uint8_t> goalsInReach(const Layout& walls);

    const Course& m_course;
    Watch& m_watch;
    BoxPaths m_paths;
    std::vector<std::uint8_t> m_openReach;
    SpotSet m_known;
    std::vector<SpotSet> m_blocks;
    std::vector<SpotSet> m_blockedBy;
};

} // namespace triptych::colorban::solver
