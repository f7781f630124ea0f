#pragma once

#include "core/work/job.h"

#include <QTimer>

namespace triptych {

/// A job that begins again whenever what it works on has changed, once the changes have paused.
class LiveJob {
public:
    /// `begin` takes a snapshot and starts the job that it is given, unless there is nothing to do.
    LiveJob(Priority priority, JobGroup group, std::chrono::milliseconds pause, std::function<void(Job&)> begin);

    /// Drops the work under way, and begins again after the pause.
    void restart();
    /// Drops the work under way, and does not begin again.
    void cancel();
    /// Names what is called when a fault ends the work, as `Job::onFault` does.
    void onFault(std::function<void(const Fault&)> handler) { m_job.onFault(std::move(handler)); }

private:
    Job m_job;
    QTimer m_pause;
};

} // namespace triptych
