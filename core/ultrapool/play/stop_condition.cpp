#include "core/ultrapool/play/stop_condition.h"

#include "core/work/in_job.h"

namespace triptych::ultrapool {

bool StopCondition::isMet() {
    checkpoint();
    m_work = 0;
    m_met = m_met || m_token.stop_requested() || m_deadline.hasExpired();
    return m_met;
}

} // namespace triptych::ultrapool
