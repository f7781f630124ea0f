#pragma once

#include "core/work/job_group.h"
#include "core/work/priority.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace triptych {

/// What the scheduler knows of one run of a job. All threads that work on the run share it.
struct JobState {
    Priority priority = Priority::Awaited;
    JobGroup group;
    /// It is called, on any thread, after the scheduler has stopped the run to take its memory.
    std::function<void()> startAgain;
    std::stop_source stop;
    /// The part that is done, from 0 to 1. It is negative until the work reports any.
    std::atomic<double> progress = -1;
    /// How long no thread has worked on the run.
    std::atomic<std::chrono::steady_clock::duration> timePaused{};

    // The scheduler's mutex guards the members below.
    std::size_t claimedBytes = 0;
    int runningThreads = 0;
    std::chrono::steady_clock::time_point pausedSince = std::chrono::steady_clock::now();
};

} // namespace triptych
