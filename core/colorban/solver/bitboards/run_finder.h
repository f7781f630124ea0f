#pragma once

#include "core/colorban/solver/pushes/box_run.h"
#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// Finds what the hero can do in a position, for a search in one direction on a level in rows.
class RunFinder {
public:
    static std::unique_ptr<RunFinder> make(const GoalTable& goalTable, WorkMeter& meter);

    RunFinder() = default;
    RunFinder(const RunFinder&) = delete;
    RunFinder& operator=(const RunFinder&) = delete;
    virtual ~RunFinder() = default;

    /// Takes up a position, which the other functions then look at. Returns the lowest cell that the hero can walk to,
    /// which stands for the hero in a key.
    virtual FloorCell enter(Key boxes, FloorCell hero) = 0;
    /// Tells whether the search is at its end, but for the hero's last walk.
    virtual bool isAtEnd() const = 0;
    /// Counts what is stranded if the boxes on the cells of `aim` stay there: the other boxes that can reach no empty
    /// cell of the aim, and the empty cells that no such box can reach.
    virtual int countStranded(Key aim) = 0;
    /// Lists the single pushes or pulls. With `opensCorral`, only those of a PI-corral if there is one.
    virtual void findSteps(bool opensCorral, std::vector<BoxStep>& steps) = 0;
    /// Lists the runs, box by box, but for the box on `skipped`; only those of a PI-corral if there is one. It fills in
    /// the regions and the clutter, of the position and of each run, and takes the other features from `features`.
    virtual void findRuns(FloorCell skipped, Features& features, std::vector<RatedRun>& runs) = 0;
};

} // namespace triptych::colorban::solver
