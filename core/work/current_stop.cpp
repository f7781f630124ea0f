#include "core/work/current_stop.h"

#include "core/work/scheduler.h"

namespace triptych {

std::stop_token currentStop() {
    const std::shared_ptr<JobState> job = Scheduler::currentJob();
    return job ? job->stop.get_token() : std::stop_token();
}

} // namespace triptych
