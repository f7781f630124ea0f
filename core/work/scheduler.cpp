#include "core/work/scheduler.h"

#include "core/work/boundary.h"
#include "core/work/machine.h"

#include <QCoreApplication>
#include <thread>

namespace triptych {
namespace {

using State = Task::State;
using Clock = std::chrono::steady_clock;

/// Searches of one rank take turns of this length. It is too short for a person to see one stall, and long enough that
/// changing over costs nothing.
constexpr std::chrono::milliseconds kTurn(50);

thread_local Task* currentTask = nullptr;

} // namespace

// The other half of the memory is for the documents, and for other programs.
Scheduler::Scheduler() : m_budget{coreCount(), usableMemory() / 2} {
    // Jobs use Qt, so they must end before the application does.
    qAddPostRoutine([] { instance().stopAllAndWait(); });
}

Scheduler& Scheduler::instance() {
    // It is never destroyed, since its free threads wait on it until the process ends.
    static auto* const scheduler = new Scheduler;
    return *scheduler;
}

std::shared_ptr<JobState> Scheduler::currentJob() {
    return currentTask ? currentTask->job : nullptr;
}

Scheduler::Budget Scheduler::budget() const {
    const Lock lock(m_mutex);
    return m_budget;
}

void Scheduler::setBudget(Budget budget) {
    const Lock lock(m_mutex);
    m_budget = budget;
    giveOutCores();
}

void Scheduler::submit(std::shared_ptr<JobState> job, std::function<void()> run) {
    const Lock lock(m_mutex);
    Task& task = add(std::move(job), std::move(run), nullptr);
    giveOutCores();
    if (task.job->priority == Priority::Awaited && task.state == State::Queued) {
        // What the work owns is then destroyed after the lock is let go.
        run = std::move(task.run);
        remove(task);
        throw std::bad_alloc();
    }
}

void Scheduler::runWithHelpers(int helpers, const std::function<void()>& run) {
    Lock lock(m_mutex);
    // The main thread has no task, but while it works it takes a core like any other.
    const bool isGuest = !currentTask;
    Task& self = isGuest ? add(std::make_shared<JobState>(), {}, nullptr) : *currentTask;
    currentTask = &self;
    setState(self, State::Running);
    // If there is no memory for the helpers, this thread does the work alone.
    std::ignore = guarded([&] {
        for (int count = std::min(helpers, m_budget.cores - 1); count > 0; --count)
            add(self.job, std::cref(run), &self);
    });
    giveOutCores();

    lock.unlock();
    run();
    lock.lock();

    m_tasks.remove_if([&](const Task& task) { return task.parent == &self && task.state == State::Queued; });
    setState(self, State::Joining);
    giveOutCores();
    m_stateChanged.wait(lock, [&] { return std::ranges::count(m_tasks, &self, &Task::parent) == 0; });
    setState(self, State::Running);
    if (isGuest) {
        currentTask = nullptr;
        remove(self);
    }
    giveOutCores();
}

void Scheduler::stop(JobState& job) {
    job.stop.request_stop();
    // What the work owns is destroyed after the lock is let go, since a destructor may use the scheduler.
    std::list<Task> dropped;
    const Lock lock(m_mutex);
    const auto unstarted = std::ranges::find_if(m_tasks, [&](const Task& task) {
        return task.job.get() == &job && !task.parent && task.state == State::Queued;
    });
    if (unstarted != m_tasks.end())
        dropped.splice(dropped.end(), m_tasks, unstarted);
    giveOutCores();
}

void Scheduler::reconsider() {
    const Lock lock(m_mutex);
    giveOutCores();
}

void Scheduler::checkpoint() {
    Task* const task = currentTask;
    if (!task || !task->canPause() || (!task->lostItsCore && !(m_isContended && Clock::now() >= task->turnEnds)))
        return;
    Lock lock(m_mutex);
    if (!task->lostItsCore) {
        task->ticket = ++m_lastTicket;
        giveOutCores();
    }
    if (task->lostItsCore) {
        setState(*task, State::Paused);
        giveOutCores();
        m_stateChanged.wait(lock, [task] { return task->state == State::Running; });
    }
    task->turnEnds = Clock::now() + kTurn;
}

bool Scheduler::changeClaim(JobState& job, std::size_t oldBytes, std::size_t newBytes) {
    Lock lock(m_mutex);
    std::vector<std::shared_ptr<JobState>> evicted;
    if (newBytes > oldBytes) {
        // A stopped job is about to free its memory, so that does not count.
        std::size_t total = newBytes - oldBytes;
        for (const Task& task : m_tasks)
            total += task.parent || task.isStopped() ? 0 : task.job->claimedBytes;
        for (const Task& task : m_tasks) {
            if (total > m_budget.bytes && !task.parent && !task.isStopped() && task.isHidden() && task.canPause() &&
                task.job->claimedBytes > 0 && task.job.get() != &job) {
                total -= task.job->claimedBytes;
                evicted.push_back(task.job);
            }
        }
        if (total > m_budget.bytes)
            return false;
    }
    job.claimedBytes += newBytes - oldBytes;
    lock.unlock();
    for (const std::shared_ptr<JobState>& other : evicted) {
        stop(*other);
        other->startAgain();
    }
    return true;
}

int Scheduler::runningTasks() const {
    const Lock lock(m_mutex);
    return static_cast<int>(std::ranges::count_if(m_tasks, &Task::isRunning));
}

bool Scheduler::isIdle() const {
    const Lock lock(m_mutex);
    return m_tasks.empty();
}

Task& Scheduler::add(std::shared_ptr<JobState> job, std::function<void()> run, const Task* parent) {
    Task& task = m_tasks.emplace_back();
    task.job = std::move(job);
    task.run = std::move(run);
    task.parent = parent;
    task.ticket = ++m_lastTicket;
    return task;
}

void Scheduler::remove(Task& task) {
    setState(task, State::Queued);
    m_tasks.remove_if([address = &task](const Task& other) { return &other == address; });
    m_stateChanged.notify_all();
}

void Scheduler::setState(Task& task, State state) {
    const bool wasRunning = task.isRunning();
    task.state = state;
    JobState& job = *task.job;
    if (wasRunning && !task.isRunning() && --job.runningThreads == 0)
        job.pausedSince = Clock::now();
    if (!wasRunning && task.isRunning() && job.runningThreads++ == 0)
        job.timePaused = job.timePaused.load() + (Clock::now() - job.pausedSince);
}

// An urgent task does not wait for a search to reach its checkpoint, so for that moment a core has two threads.
void Scheduler::giveOutCores() {
    const auto keepsItsCore = [](const Task& task) { return task.isRunning() && !task.canPause(); };
    m_tasks.sort([](const Task& one, const Task& other) { return one.order() < other.order(); });
    auto freeCores = m_budget.cores - std::ranges::count_if(m_tasks, keepsItsCore);
    bool isContended = false;
    for (Task& task : m_tasks) {
        if (keepsItsCore(task) || task.state == State::Joining)
            continue;
        const bool mustRun = (task.isStopped() && task.state != State::Queued) ||
                             (task.job->priority == Priority::Awaited && !task.isExtra());
        task.lostItsCore = !mustRun && (freeCores <= 0 || task.isHidden());
        if (task.lostItsCore) {
            isContended = isContended || !task.isHidden();
            continue;
        }
        --freeCores;
        if (task.state == State::Paused) {
            setState(task, State::Running);
            m_stateChanged.notify_all();
        } else if (task.state == State::Queued && findThread()) {
            setState(task, State::Starting);
        }
    }
    m_isContended = isContended;
}

// Sees to it that a free thread will take one more starting task. It fails only when the system gives no more threads.
bool Scheduler::findThread() {
    if (m_freeThreads > std::ranges::count(m_tasks, State::Starting, &Task::state)) {
        m_taskStarting.notify_one();
        return true;
    }
    return !guarded([this] {
        std::thread([this] { serve(); }).detach();
        ++m_freeThreads;
    });
}

// This is the life of each thread.
void Scheduler::serve() {
    Lock lock(m_mutex);
    while (true) {
        const auto task = std::ranges::find(m_tasks, State::Starting, &Task::state);
        if (task == m_tasks.end()) {
            if (m_freeThreads > m_budget.cores)
                break;
            m_taskStarting.wait(lock);
            continue;
        }
        --m_freeThreads;
        setState(*task, State::Running);
        task->turnEnds = Clock::now() + kTurn;
        currentTask = &*task;
        lock.unlock();
        std::exchange(task->run, {})();
        lock.lock();
        currentTask = nullptr;
        ++m_freeThreads;
        remove(*task);
        giveOutCores();
    }
    --m_freeThreads;
}

void Scheduler::stopAllAndWait() {
    Lock lock(m_mutex);
    std::vector<std::shared_ptr<JobState>> jobs;
    std::ranges::transform(m_tasks, std::back_inserter(jobs), &Task::job);
    lock.unlock();
    for (const std::shared_ptr<JobState>& job : jobs)
        stop(*job);
    lock.lock();
    m_stateChanged.wait(lock, [this] { return m_tasks.empty(); });
}

} // namespace triptych
