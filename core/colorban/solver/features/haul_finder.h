#pragma once

#include "core/colorban/solver/features/blockings.h"
#include "core/colorban/solver/features/guide.h"
#include "core/colorban/solver/pushes/urgent_corral.h"

namespace triptych::colorban::solver {

/// Lists the hauls from a position, each with the features of where it leads. No haul is played for that: each
/// feature is worked out from the position's own.
class HaulFinder {
public:
    HaulFinder(const Course& course, Guide& guide, Watch& watch);

    /// The box on `lastMoved` is left out: the position before had all its hauls.
    void find(const Layout& layout, const Regions& regions, Spot lastMoved);
    const Features& features() const { return m_features; }
    std::vector<RatedHaul>& hauls() { return m_hauls; }

    /// Appends the single shoves of a haul.
    void trace(const Layout& layout, const Regions& regions, Haul haul, std::vector<Shove>& shoves);
    std::size_t bytes() const { return m_blockings.bytes(); }

private:
    void addHauls(const Layout& layout, const Regions& regions, Spot box);
    int clutterAt(Spot spot) const;

    const Course& m_course;
    const Maze& m_maze;
    Guide& m_guide;
    Watch& m_watch;
    BoxPaths m_paths;
    UrgentCorral m_urgent;
    Blockings m_blockings;
    Features m_features;
    std::vector<RatedHaul> m_hauls;
};

} // namespace triptych::colorban::solver
