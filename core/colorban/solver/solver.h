#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/metric.h"
#include "core/colorban/solver/search/stop_reason.h"
#include <chrono>
#include <functional>
#include <stop_token>
#include <string_view>

namespace triptych::colorban {

class RoomCache;

/// `Unsolvable` is a proof. `Unknown` means that a limit was reached, or that the search was cancelled.
enum class Verdict { Solved, Unsolvable, Unknown };

struct SolveProgress {
    std::size_t positions = 0;
    std::size_t bytes = 0;
    double seconds = 0;
};

struct Solution;

/// The limits and choices of one call. The call ends at whichever limit comes first.
struct SolveOptions {
    /// Time in which the scheduler has paused the job does not count. Leave it empty for no limit.
    std::optional<std::chrono::duration<double>> timeLimit = std::chrono::seconds(10);
    /// The most that the searches' tables may take. The scheduler may grant less while other jobs need memory.
    std::size_t memoryBytes = std::size_t{1} << 30;
    /// 0 means all cores, or one thread if there is a work limit. One thread always finds the same solution.
    int threads = 0;
    /// The call stops after about this many positions. See workLimited().
    std::optional<std::size_t> workLimit;
    /// If this is set, only a solution that is proved shortest in it is accepted.
    std::optional<Metric> optimal;
    /// These moves are tried first, such as the solution from before an edit. Any moves are safe here.
    std::vector<Move> previous;
    /// If this is set, the call reuses and adds to what earlier calls worked out about the room.
    RoomCache* roomCache = nullptr;
    /// This is called about ten times a second, on any of the call's threads but never on two at once.
    std::function<void(const SolveProgress&)> progress;
    /// shorten() calls this with each better solution, on any of the call's threads but never on two at once.
    std::function<void(const Solution&)> improved;
};

/// The answer of one call, and what it took.
struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// The moves end at the first won position, so a position that is already won has none.
    std::vector<Move> moves;
    Counts counts;
    /// What the solution is proved to have the fewest of.
    std::optional<Metric> optimal;
    /// The positions that all searches together stored. The work limit counts these.
    std::size_t positions = 0;
    /// A finer measure of effort, which is roughly proportional to processor time. A unit is about one visit to a cell.
    std::int64_t work = 0;
    double seconds = 0;
    /// The name of the search that found the solution or the proof. It is empty if none did, or none was needed.
    std::string_view decidedBy;
    /// Why the searches ended without an answer, or why shorten() ended without a proof.
    std::optional<StopReason> stoppedBy;
};

/// Returns options with a limit of about that many positions, one thread and no time limit. With them, solve() and
/// shorten() give the same answer, positions and work on any machine, however loaded, unless the system or the
/// scheduler refuses memory, which ends the call with `StopReason::Memory`.
SolveOptions workLimited(std::size_t positions);

/// Decides whether the engine's position can be won: `Engine(board, game)` for a map, `play.engine()` for a hint. It
/// blocks until then, and returns within milliseconds of a cancel. The rules engine has replayed every solution. If the
/// system refuses memory, the verdict is `Unknown`.
Solution solve(const Engine& position, const SolveOptions& options = {}, std::stop_token cancel = {});

/// Shortens `options.previous`, in `options.optimal` (by default, moves), until it is proved shortest or a limit is
/// reached. After a cancel too it returns the best so far. The verdict is `Unknown` if those moves do not win.
Solution shorten(const Engine& position, const SolveOptions& options, std::stop_token cancel = {});

} // namespace triptych::colorban
