#pragma once

#include "core/colorban/solver/features/blocking_pairs.h"
#include "core/colorban/solver/features/heuristic.h"
#include "core/colorban/solver/pushes/pi_corral.h"

namespace triptych::colorban::solver {

/// Lists the runs from a position, each with the features of where it leads. No run is played for that: each
/// feature is worked out from the position's own.
class BoxRunFinder {
public:
    BoxRunFinder(const GoalTable& goalTable, Heuristic& heuristic, WorkMeter& meter);

    /// Fills runs() and features() for the position. It leaves out the box on `lastMoved`, since the position before
    /// had all the runs of that box.
    void find(const Position& position, const Regions& regions, FloorCell lastMoved);
    const Features& features() const { return m_features; }
    std::vector<RatedRun>& runs() { return m_runs; }

    /// Appends the single steps of a run.
    void trace(const Position& position, const Regions& regions, BoxRun run, std::vector<BoxStep>& steps);
    std::size_t bytes() const { return m_blockings.bytes(); }

private:
    void addRuns(const Position& position, const Regions& regions, FloorCell box);
    int clutterAt(FloorCell cell) const;

    const GoalTable& m_goalTable;
    const SokobanLevel& m_level;
    Heuristic& m_heuristic;
    WorkMeter& m_meter;
    BoxPaths m_paths;
    PiCorral m_piCorral;
    BlockingPairs m_blockings;
    Features m_features;
    std::vector<RatedRun> m_runs;
};

} // namespace triptych::colorban::solver
