#pragma once

#include "core/colorban/solver/bitboards/deadlock_detector.h"
#include "core/colorban/solver/bitboards/run_finder.h"
#include "core/colorban/solver/features/shared_knowledge.h"
#include "core/colorban/solver/pushes/matching_bound.h"
#include "core/colorban/solver/pushes/walk_distances.h"
#include "core/colorban/solver/search/a_star_search.h"

namespace triptych::colorban::solver {

/// A* by single pushes, for the fewest pushes or the fewest moves. It does not count a last walk to the hero's target.
/// An action's `from` is the pushed box's cell, and its `side` the way that the box goes.
class ExactPushSearch final : public AStarSearch {
public:
    /// The frontier's keys have one word more than a bit board of the level.
    ExactPushSearch(std::shared_ptr<SharedKnowledge> knowledge, Metric metric, std::shared_ptr<Frontier> frontier,
                    const WorkMeter& limits);

    std::size_t bytes() const override { return m_deadlocks->bytes(); }

private:
    std::vector<Word> startKey() override;
    bool expand(Key key, const HeroAction& arrival) override;
    std::optional<int> boundOf(Key key) override;
    std::vector<CellMove> movesFor(std::span<const HeroAction> actions) override;
    void placeHero(FloorCell hero);

    std::shared_ptr<SharedKnowledge> m_knowledge;
    const SokobanLevel& m_level;
    Metric m_metric;
    std::shared_ptr<const GoalTable> m_goalTable;
    std::unique_ptr<RunFinder> m_finder;
    std::unique_ptr<DeadlockDetector> m_deadlocks;
    MatchingBound m_bound;
    Position m_position;
    WalkDistances m_walk;
    std::vector<BoxStep> m_pushes;
    std::vector<Word> m_child;
};

} // namespace triptych::colorban::solver
