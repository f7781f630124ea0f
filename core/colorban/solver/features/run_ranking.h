#pragma once

#include "core/colorban/solver/bitboards/deadlock_detector.h"
#include "core/colorban/solver/bitboards/run_finder.h"
#include "core/colorban/solver/features/blocking_pairs.h"
#include "core/colorban/solver/features/heuristic.h"
#include "core/colorban/solver/features/style.h"

namespace triptych::colorban::solver {

/// A run that waits to be tried.
struct Choice {
    std::int32_t score;
    FloorCell from;
    FloorCell to : 13;
    std::uint16_t side : 2;
    std::uint16_t leavesBoard : 1;

    /// Returns where the box ends, or the wall if it leaves the board.
    FloorCell movedTo(const SokobanLevel& level) const { return leavesBoard ? level.wall() : to; }
    BoxRun run() const { return {from, to, std::uint8_t(side), leavesBoard != 0}; }
};

/// Plays a run on a bit board of boxes, and returns where the hero then stands.
FloorCell playRun(const SokobanLevel& level, BoxRun run, std::span<Word> boxes);

/// Rates the runs from a position, and puts them in the order in which to try them. No run is played for that: each
/// feature is worked out from the position's own.
class RunRanking {
public:
    /// `blockings` may be null.
    RunRanking(const SokobanLevel& level, Heuristic& heuristic, std::shared_ptr<const BlockingPairs> blockings,
               const Style& style, WorkMeter& meter);

    /// Rates the position that the finder has entered, and its runs. It leaves out the box that `arrival` moved, since
    /// the position before had all the runs of that box. `bestScoreOnWay` is the least score of the positions before.
    void rate(RunFinder& finder, Key boxes, const Choice& arrival, std::int32_t bestScoreOnWay);
    /// Returns what it costs to go on with the box on this cell after a setback, which is more the further off it is.
    std::int32_t jumpCost(const Choice& arrival, FloorCell box) const;
    const Features& features() const { return m_features; }
    std::int32_t score() const { return m_score; }
    const std::vector<RatedRun>& runs() const { return m_runs; }

    /// Appends the runs that the advisors pick, best first, and returns how many. None picks a plain deadlock.
    int listAdvised(DeadlockDetector& deadlocks, ChunkedArray<Choice>& choices);
    /// Appends the runs from place `first` up to place `end` of the ranking, but for those just listed as advised.
    void listBest(std::size_t first, std::size_t end, ChunkedArray<Choice>& choices);

private:
    /// A run's score in the high half, and its index in the low half.
    using Ranked = std::int64_t;

    Choice choiceOf(Ranked ranked) const;
    bool isWorthAdvising(Ranked ranked, DeadlockDetector& deadlocks);

    const SokobanLevel& m_level;
    Heuristic& m_heuristic;
    std::shared_ptr<const BlockingPairs> m_blockings;
    const Style& m_style;
    WorkMeter& m_meter;
    Position m_position;
    Features m_features;
    std::int32_t m_score = 0;
    std::vector<RatedRun> m_runs;
    std::vector<std::uint8_t> m_blockingSums;
    std::vector<Ranked> m_ranking;
    /// The runs that some advisor would pick, each with the set of those advisors.
    std::vector<std::pair<Ranked, unsigned>> m_approved;
    std::vector<Ranked> m_advised;
    std::vector<Word> m_trial;
    /// The column and row of each cell.
    std::vector<std::pair<int, int>> m_places;
};

} // namespace triptych::colorban::solver
