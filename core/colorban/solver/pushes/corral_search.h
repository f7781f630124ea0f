#pragma once

#include "core/colorban/solver/pushes/freeze.h"
#include "core/colorban/solver/pushes/regions.h"

namespace triptych::colorban::solver {

/// Proves corrals dead with a small search on their own boxes. Taking boxes away only makes a position easier, so if
/// these few can neither leave the corral nor all reach goals, the whole position is lost.
class CorralSearch {
public:
    CorralSearch(const Course& course, Watch& watch);

    /// Tests the corrals beside the box that has just moved.
    bool isDead(const Layout& layout, const Regions& regions, Spot moved);
    std::size_t bytes() const { return m_known.bytes() + m_verdicts.bytes(); }

private:
    void gather(const Layout& layout, std::span<const Spot> corral);
    bool isFenceDead();
    bool search();
    bool remember(Key key);
    void addShoves();

    const Course& m_course;
    const Maze& m_maze;
    Watch& m_watch;
    /// The corral's boxes, and the spots that it covers with them.
    Layout m_fence;
    SpotSet m_area;
    Regions m_regions;
    Freeze m_freeze;
    PositionTable m_known;
    Pool<bool> m_verdicts;
    std::vector<Word> m_seen;
    std::vector<Word> m_open;
    std::vector<Word> m_escapes;
};

} // namespace triptych::colorban::solver
