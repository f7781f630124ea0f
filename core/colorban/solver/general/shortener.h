#pragma once

#include "core/colorban/solver/general/exact_search.h"
#include "core/colorban/solver/search/best_solution.h"

#include <memory>

namespace triptych::colorban::solver {

/// Betters a solution in any game, round by round: it gathers the positions near the solution's own, and finds the
/// shortest way through them. A round that gains nothing gathers twice as many. It is `Solved` only when it has
/// gathered all.
class Shortener final : public Search {
public:
    /// `best` gets each better solution. It must outlast the last step.
    Shortener(BestSolution& best, StepTableCache& cache, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override { return m_inside->solution(); }
    std::size_t positions() const override { return m_earlierPositions + m_near->size(); }
    std::size_t bytes() const override;

private:
    void beginRound();
    void gather();
    Outcome searchInside();

    const Engine& m_start;
    StepTableCache& m_cache;
    BestSolution& m_best;
    WorkMeter m_limits;
    bool m_walksMatter;
    Successors m_successors;
    Estimator m_estimator;
    std::unique_ptr<PositionTable> m_near;
    NodeId m_nextToGather = 0;
    std::size_t m_wanted;
    std::size_t m_earlierPositions = 0;
    std::unique_ptr<ExactSearch> m_inside;
};

} // namespace triptych::colorban::solver
