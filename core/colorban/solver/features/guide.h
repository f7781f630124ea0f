#pragma once

#include "core/colorban/solver/pushes/box_paths.h"
#include "core/colorban/solver/pushes/course.h"

namespace triptych::colorban::solver {

/// One box taken any distance.
struct Haul {
    Spot from;
    Spot to;
    /// Where the hero ends, seen from the box.
    std::uint8_t side;
    /// In the search for a packing order, a box leaves the board at the end of its haul.
    bool vanishes;
};

/// What a position looks like from afar. Less is better in each.
struct Features {
    /// Steps of the guide's plan that are still to do.
    int remaining = 0;
    /// Boxes that the plan would shut in.
    int strays = 0;
    int regions = 0;
    /// Grows as boxes close passages, even where a way round is left.
    int clutter = 0;
    /// Pairs of boxes of which one is in the other's way.
    int blockings = 0;
    int distance = 0;
};

struct RatedHaul {
    Haul haul;
    Features features;
    /// The hero gets into a corral.
    bool explores;
};

/// Tells a feature search what counts as progress: it fills in `remaining`, `strays` and `distance`.
class Guide {
public:
    Guide() = default;
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    virtual ~Guide() = default;

    virtual void ratePosition(const Layout& layout, Features& features) = 0;
    /// Rates the hauls of one box from the position last rated. They come with that position's features.
    virtual void rateHauls(const Layout& layout, std::span<RatedHaul> hauls) = 0;
};

enum class Measure { BoxesOnGoals, Distance };

/// Progress in no set order: boxes on goals, or the distance of a matching of boxes to goals.
class GoalGuide final : public Guide {
public:
    GoalGuide(const Course& course, Measure measure, Watch& watch);

    void ratePosition(const Layout& layout, Features& features) override;
    void rateHauls(const Layout& layout, std::span<RatedHaul> hauls) override;

private:
    std::int64_t price(Spot spot);
    int stage(int distance) const;

    const Course& m_course;
    Watch& m_watch;
    bool m_byDistance;
    int m_firstDistance = 0;
    ShoveBound m_bound;
    SpotSet m_priced;
    std::vector<std::int64_t> m_prices;
};

} // namespace triptych::colorban::solver
