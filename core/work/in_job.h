#pragma once

#include <chrono>
#include <memory>

// Long work calls these wherever it runs. On a thread with no job, as on the command line, they do no harm.
namespace triptych {

/// Lets the scheduler pause this job, for a more urgent one or while its tab is hidden. A search calls it every few
/// milliseconds, and never while it holds a lock. It costs a few nanoseconds when there is no reason to pause.
void checkpoint();

/// Says how much of this job is done, for its progress bar.
void reportProgress(double done, double total);

/// Destroys an object on another thread. Freeing a search's tables can take longer than a cancel may.
void destroyInBackground(std::shared_ptr<const void> object);

/// The clock for time limits. It stands still while the job is paused, so compare its times only within one job.
struct JobClock {
    using duration = std::chrono::steady_clock::duration;
    using time_point = std::chrono::steady_clock::time_point;

    /// Returns the time, less the pauses of this thread's job.
    static time_point now();
};

} // namespace triptych
