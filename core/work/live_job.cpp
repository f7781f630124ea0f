#include "core/work/live_job.h"

namespace triptych {

LiveJob::LiveJob(Priority priority, JobGroup group, std::chrono::milliseconds pause, std::function<void(Job&)> begin)
    : m_job(priority, std::move(group)) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pause);
    m_pause.callOnTimeout([this, begin = std::move(begin)] { begin(m_job); });
}

void LiveJob::restart() {
    m_job.cancel();
    m_pause.start();
}

void LiveJob::cancel() {
    m_job.cancel();
    m_pause.stop();
}

} // namespace triptych
