#pragma once

#include "core/colorban/solver/features/unpacking.h"

namespace triptych::colorban::solver {

/// Progress is the latest stage of a packing order whose spots all hold boxes.
class PackingGuide final : public Guide {
public:
    PackingGuide(const Course& course, const PackingOrder& order, Watch& watch);

    void ratePosition(const Layout& layout, Features& features) override;
    void rateHauls(const Layout& layout, std::span<RatedHaul> hauls) override;

private:
    struct Stage {
        SpotSet spots;
        std::vector<Spot> list;
        /// In the position last rated: how many of the spots are empty, and one of those.
        int missing = 0;
        Spot gap = 0;
    };

    void countDeadlines(const Layout& layout, int stage, Spot except);
    int strays(int stage, int extraDeadline) const;

    const Course& m_course;
    Watch& m_watch;
    std::vector<Stage> m_stages;
    /// For each spot, the last stage that a box there can still be brought in for.
    std::vector<int> m_deadlines;
    std::vector<int> m_boxesDue;
    std::vector<int> m_stageIfFilled;
};

} // namespace triptych::colorban::solver
