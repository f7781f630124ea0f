#pragma once

#include "core/colorban/solver/general/estimator.h"
#include "core/colorban/solver/general/successors.h"
#include "core/colorban/solver/search/a_star_search.h"

namespace triptych::colorban::solver {

/// A* for the shortest solution, in any game.
class ExactSearch final : public AStarSearch {
public:
    /// With `within`, only those positions are visited, and the other metric breaks ties. With no `frontier`, the
    /// search has one to itself.
    ExactSearch(const Engine& start, StepTableCache& cache, Metric metric, const WorkMeter& limits,
                const PositionTable* within = nullptr, const std::shared_ptr<Frontier>& frontier = nullptr);

    std::size_t bytes() const override {
        return m_estimator.bytes() + m_successors.bytes() + (m_isAlone ? shared().second : 0);
    }

private:
    std::vector<Word> startKey() override { return m_successors.startKey(); }
    bool expand(Key key, const HeroAction& arrival) override;
    std::optional<int> boundOf(Key key) override;
    std::vector<CellMove> movesFor(std::span<const HeroAction> actions) override {
        return m_successors.movesFor(actions);
    }

    Metric m_metric;
    const PositionTable* m_within;
    bool m_isAlone;
    bool m_walksMatter;
    Successors m_successors;
    Estimator m_estimator;
};

} // namespace triptych::colorban::solver
