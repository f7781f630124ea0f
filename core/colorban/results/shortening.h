#pragma once

#include "core/colorban/library/level_facts.h"
#include "core/colorban/solver/solver.h"

namespace triptych::colorban {

/// How far the search for a shorter solution of one map has come.
struct Shortening {
    std::shared_ptr<const Map> map;
    int index = 0;
    Metric by = Metric::Moves;
    /// The stored solution that it began with, if the map had one.
    std::optional<StoredSolution> start;
    /// The best solution so far, which is never worse in `by` than the start.
    Solution best;
    SolutionFigures figures;
    /// The figures of the start, or else of the solution that it found first.
    SolutionFigures first;

    /// Returns by how many moves or pushes the best is shorter than the start.
    int gain() const;
};

/// Shortens the map's playpath with that index if it wins, else the best one in `by`, else a solution that it finds
/// first. The time limit is for both. `report` hears of the start and of each gain, on any thread. After a stop, it
/// returns the best so far.
Shortening shortenMap(const CollectionSnapshot& snapshot, int index, int playpath, Metric by, SolveOptions limits,
                      const std::stop_token& stop = {}, const std::function<void(const Shortening&)>& report = {});

/// Stores the solutions in the collection, which may have been edited since. One that is as good as its start in both
/// moves and pushes takes its place and its title. Any other is added, unless the map has one as good, so no record is
/// lost. One that no longer wins is dropped.
Edits storeShortenings(const CollectionSnapshot& snapshot, const std::vector<Shortening>& shortenings);

} // namespace triptych::colorban
