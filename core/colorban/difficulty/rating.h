#pragma once

#include "core/colorban/difficulty/features.h"
#include "core/colorban/solver/solver.h"
#include "core/work/in_job.h"

namespace triptych::colorban {

/// The limits of one rating. The answer depends on the two work limits, and on no clock.
struct RatingOptions {
    /// A map with more positions than this gets an estimate. Figures are comparable only under the same limit, but a
    /// map that is not an estimate has the same figure under any.
    std::size_t positions = 200'000;
    /// If those positions hold no win, the solver may store this many more. With 0 it is not asked.
    std::size_t solverPositions = 300'000;
    /// If the solver finds no win either, the estimate is made from these moves. Any moves are safe here.
    std::vector<Move> knownSolution;
    /// At this time the work ends as if it were cancelled.
    std::optional<JobClock::time_point> deadline;

    /// Tells whether the work must end, because of a cancel or the deadline.
    bool mustStop(const std::stop_token& cancel) const {
        return cancel.stop_requested() || (deadline && JobClock::now() >= *deadline);
    }
    /// Returns the options for a call of the solver within these limits.
    SolveOptions solveOptions() const;
};

/// Returns limits for rating hundreds of small maps. Each takes at most some tens of milliseconds.
RatingOptions quickRating();

/// How hard a map is for a person.
struct Rating {
    Verdict verdict = Verdict::Unknown;
    /// From 0 to 100, in steps of a tenth. It is empty unless the map was solved and the rating was not stopped.
    std::optional<double> difficulty;
    /// What adds most to the figure.
    Cause cause = Cause::None;
    /// This is true if the map has too many positions to look at them all.
    bool isEstimate = false;
    /// The fewest changes of piece that any solution has, if that is proved.
    std::optional<int> fewestChanges;
    /// A solution that the rules engine has replayed on the given board. It has `fewestChanges`, if those are known.
    std::vector<Move> moves;
    Counts counts;
    Features features;
    /// The work that it took, in the unit of the limits.
    std::size_t positions = 0;
};

/// Decides whether the map can be won, and how hard that is. The answer is the same on any machine, and when the board
/// is turned, mirrored or decorated. It uses this thread only, and returns within milliseconds of a cancel.
Rating rate(const Board& board, const Game& game, const RatingOptions& options = {},
            const std::stop_token& cancel = {});

} // namespace triptych::colorban
