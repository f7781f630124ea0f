#include "core/work/job.h"

#include "core/work/scheduler.h"

#include <QCoreApplication>

namespace triptych {

void Job::launch(Body body) {
    cancel();
    m_cancelled = {};
    submit(std::make_shared<const Body>(std::move(body)));
}

void Job::submit(std::shared_ptr<const Body> body) {
    // Two searches that need memory at the same moment may both make this one begin again, and only one run may live.
    if (m_state)
        Scheduler::instance().stop(*m_state);
    m_search = m_priority == Priority::Search ? body : nullptr;
    m_state = std::make_shared<JobState>();
    m_state->priority = m_priority;
    m_state->group = m_group;
    m_state->startAgain = [this, cancelled = m_cancelled.get_token()] {
        deliver(cancelled, [this] { submit(m_search); });
    };
    Scheduler::instance().submit(m_state, [this, body = std::move(body), stop = m_state->stop.get_token()] {
        if (const std::optional<Fault> fault = stop.stop_requested() ? std::nullopt : guarded([&] { (*body)(stop); }))
            deliver(stop, [this, fault] { fail(*fault); });
    });
}

void Job::cancel() {
    m_cancelled.request_stop();
    m_search.reset();
    if (m_state)
        Scheduler::instance().stop(*std::exchange(m_state, nullptr));
}

std::optional<double> Job::progress() const {
    const double done = m_state ? m_state->progress.load() : -1;
    return done < 0 ? std::nullopt : std::optional(done);
}

void Job::fail(const Fault& fault) {
    // The handler is copied, since it may name another one.
    const std::function<void(const Fault&)> handler = m_onFault;
    if (handler)
        handler(fault);
    if (!handler || !fault.isOutOfMemory)
        reportFault(fault);
}

void Job::deliver(const std::stop_token& stop, std::function<void()> call) {
    if (stop.stop_requested())
        return;
    // A Job is destroyed on the main thread, so there the token tells for sure whether the receiver still lives.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [stop, call = std::move(call)] {
            if (!stop.stop_requested())
                call();
        },
        Qt::QueuedConnection);
}

} // namespace triptych
