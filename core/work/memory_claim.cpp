#include "core/work/memory_claim.h"

#include "core/work/scheduler.h"

namespace triptych {

MemoryClaim::MemoryClaim() : m_job(Scheduler::currentJob()) {}

MemoryClaim::~MemoryClaim() {
    std::ignore = resize(0);
}

bool MemoryClaim::resize(std::size_t bytes) {
    // Only a Job can start again, which tells its runs from the main thread's own work.
    if (!m_job || !m_job->startAgain || bytes == m_bytes)
        return true;
    const bool granted = Scheduler::instance().changeClaim(*m_job, m_bytes, bytes);
    if (granted)
        m_bytes = bytes;
    return granted;
}

} // namespace triptych
