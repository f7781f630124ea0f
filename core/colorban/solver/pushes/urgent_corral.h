#pragma once

#include "core/colorban/solver/pushes/course.h"
#include "core/colorban/solver/pushes/regions.h"

namespace triptych::colorban::solver {

/// Finds a "PI-corral": one that must be opened, whose boxes can only be pushed inward, and all of whose pushes the
/// hero can make now. Any solution can be reordered to start with one of them, with no more pushes than before, so
/// the other boxes need not be tried.
class UrgentCorral {
public:
    UrgentCorral(const Course& course, Watch& watch);

    /// The boxes worth shoving: those of the urgent corral with the fewest pushes, or else all.
    const std::vector<Spot>& boxesToTry(const Layout& layout, const Regions& regions);

private:
    std::optional<int> countPushes(const Layout& layout, const Regions& regions, int region);
    void include(const Layout& layout, const Regions& regions, Spot spot);

    const Course& m_course;
    Watch& m_watch;
    SpotSet m_inside;
    std::vector<Spot> m_fence;
    std::vector<Spot> m_best;
    bool m_unfinished = false;
};

} // namespace triptych::colorban::solver
