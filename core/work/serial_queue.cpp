#include "core/work/serial_queue.h"

#include "core/work/boundary.h"
#include "core/work/scheduler.h"

#include <deque>

namespace triptych {

struct SerialQueue::Steps {
    std::mutex waitingMutex;
    std::deque<std::function<void()>> waiting;
    /// The thread that runs the steps holds this.
    std::mutex runningMutex;

    std::function<void()> takeNext() {
        const std::scoped_lock lock(waitingMutex);
        if (waiting.empty())
            return {};
        std::function<void()> step = std::move(waiting.front());
        waiting.pop_front();
        return step;
    }

    void runAll() {
        const std::scoped_lock lock(runningMutex);
        while (const std::function<void()> step = takeNext())
            step();
    }
};

SerialQueue::SerialQueue() : m_steps(std::make_shared<Steps>()) {}

void SerialQueue::add(std::function<void()> step) {
    {
        const std::scoped_lock lock(m_steps->waitingMutex);
        m_steps->waiting.push_back(std::move(step));
    }
    const auto runAll = [steps = m_steps] { steps->runAll(); };
    if (guarded([&] { Scheduler::instance().submit(std::make_shared<JobState>(), runAll); }))
        finish();
}

void SerialQueue::finish() {
    m_steps->runAll();
}

} // namespace triptych
