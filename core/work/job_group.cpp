#include "core/work/job_group.h"

#include "core/work/scheduler.h"

namespace triptych {

void JobGroup::setVisible(bool visible) const {
    if (m_visible->exchange(visible) != visible)
        Scheduler::instance().reconsider();
}

} // namespace triptych
