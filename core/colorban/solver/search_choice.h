#pragma once

#include "core/colorban/solver/pushes/as_sokoban.h"
#include "core/colorban/solver/room_cache.h"
#include "core/colorban/solver/search/best_solution.h"
#include "core/colorban/solver/search/portfolio.h"

namespace triptych::colorban::solver {

class SharedKnowledge;

/// Chooses the searches for a position. It and the position must outlive the portfolio that runs them.
class SearchChoice {
public:
    /// The cache may be null.
    SearchChoice(const Engine& position, RoomCache* cache);

    /// Returns at least `threads` searches for any solution. Each is good at other levels, so even one thread gets
    /// several.
    std::vector<SearchFactory> quick(int threads) const;
    /// Returns the search for a solution that is proved shortest. Up to `workers` copies of it may run in one
    /// portfolio, and then share the work.
    SearchFactory exact(Metric metric, int workers = 1) const;
    /// Returns the exact search for each thread, and beside it the quick ones, which are far better at proving that
    /// there is no solution.
    std::vector<SearchFactory> proving(Metric metric, int threads) const;
    /// Returns the searches that shorten `best`, which gets each better solution that is not proved shortest.
    std::vector<SearchFactory> shortening(BestSolution& best, int threads) const;

private:
    std::shared_ptr<StepTableCache> stepTables() const;

    const Engine& m_position;
    RoomCache* m_cache;
    std::optional<SokobanLevel> m_level;
    /// This is null unless the push searches can take the position.
    std::shared_ptr<SharedKnowledge> m_knowledge;
};

} // namespace triptych::colorban::solver
