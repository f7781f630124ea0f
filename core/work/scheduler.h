#pragma once

#include "core/work/task.h"

#include <condition_variable>
#include <list>
#include <mutex>

namespace triptych {

/// Owns all threads but the main one, and shares the cores and the memory out among the jobs. Other code uses it
/// through `Job`, `inParallel`, `MemoryClaim` and `in_job.h`. All of it is safe on any thread.
class Scheduler {
public:
    struct Budget {
        int cores = 1;
        std::size_t bytes = 0;
    };

    /// Returns the one scheduler of the process.
    static Scheduler& instance();
    /// Returns the run of a job that this thread works on, or null.
    static std::shared_ptr<JobState> currentJob();

    /// At first this is all the cores, and half of the memory that the process may use.
    Budget budget() const;
    /// Changes the budget, so that a test can stand for a smaller or a larger machine.
    void setBudget(Budget budget);

    /// Runs `run`, which must not throw, once the job's turn comes. It is dropped if the job is stopped before that.
    /// Throws `std::bad_alloc` if an awaited job can get no thread.
    void submit(std::shared_ptr<JobState> job, std::function<void()> run);
    /// Runs `run`, which must not throw, on this thread, and on up to `helpers` more while cores are free. It returns
    /// when all have ended. A helper that has not begun when this thread's run ends never does.
    void runWithHelpers(int helpers, const std::function<void()>& run);
    /// Asks the job to stop, and wakes it if it is paused. It does not wait.
    void stop(JobState& job);
    /// Gives the cores out again, after a group was shown or hidden.
    void reconsider();
    /// Waits here while this thread's job has no right to a core.
    void checkpoint();

    /// Changes one of the job's claims on memory. To make room it stops hidden searches, which begin again later. If
    /// the larger claim still does not fit, nothing changes and the answer is false.
    bool changeClaim(JobState& job, std::size_t oldBytes, std::size_t newBytes);

    /// Returns how many tasks have a core.
    int runningTasks() const;
    /// Says whether no task is left, whether running or waiting.
    bool isIdle() const;

private:
    using Lock = std::unique_lock<std::mutex>;

    Scheduler();

    Task& add(std::shared_ptr<JobState> job, std::function<void()> run, const Task* parent);
    void remove(Task& task);
    void setState(Task& task, Task::State state);
    void giveOutCores();
    bool findThread();
    void serve();
    void stopAllAndWait();

    mutable std::mutex m_mutex;
    std::condition_variable m_taskStarting; ///< Free threads wait on this.
    std::condition_variable m_stateChanged; ///< Paused and joining tasks wait on this.
    std::list<Task> m_tasks;
    Budget m_budget;
    int m_freeThreads = 0;
    std::uint64_t m_lastTicket = 0;
    /// Whether a task that the user can see is waiting for a core, so that the running ones must take turns.
    std::atomic<bool> m_isContended = false;
};

} // namespace triptych
