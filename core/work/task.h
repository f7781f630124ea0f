#pragma once

#include "core/work/job_state.h"

namespace triptych {

/// One thread's part of a job, as the scheduler keeps it. A job has one task, and `inParallel` adds helpers to that.
struct Task {
    enum class State {
        Queued,   ///< It has no thread yet.
        Starting, ///< It has a core, and the next free thread takes it.
        Running,
        Paused,  ///< Its thread waits at a checkpoint for a core.
        Joining, ///< Its thread waits for its helpers, and needs no core.
    };

    std::shared_ptr<JobState> job;
    /// This must not throw.
    std::function<void()> run;
    /// The task that this one helps, or null.
    const Task* parent = nullptr;
    State state = State::Queued;
    /// Among tasks of one rank, the lowest ticket is served first.
    std::uint64_t ticket = 0;
    std::chrono::steady_clock::time_point turnEnds;
    /// Tells the task to pause at its next checkpoint.
    std::atomic<bool> lostItsCore = false;

    /// Says whether a thread has it, or is about to.
    bool isRunning() const { return state == State::Starting || state == State::Running; }
    bool isStopped() const { return job->stop.stop_requested(); }
    /// Says whether it ever pauses. Shorter work may hold locks that the window needs, so only long searches do.
    bool canPause() const { return job->priority >= Priority::Search; }
    /// Says whether it gets no core because the user cannot see its tab.
    bool isHidden() const {
        return !job->group.isVisible() && (job->priority == Priority::Display || job->priority == Priority::Search);
    }
    /// Says whether its job would get on without it. A helper that its parent waits for takes the parent's place.
    bool isExtra() const { return parent && (parent->state != State::Joining || parent->isExtra()); }

    /// Tasks get the cores in this order, so each job of a rank has one core before any has two.
    auto order() const {
        const bool visibleBatch = job->priority == Priority::Batch && job->group.isVisible();
        return std::tuple(visibleBatch ? Priority::Search : job->priority, isExtra(), ticket);
    }
};

} // namespace triptych
