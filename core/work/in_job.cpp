#include "core/work/in_job.h"

#include "core/work/boundary.h"
#include "core/work/scheduler.h"

namespace triptych {

void checkpoint() {
    Scheduler::instance().checkpoint();
}

void reportProgress(double done, double total) {
    if (const std::shared_ptr<JobState> job = Scheduler::currentJob(); job && total > 0)
        job->progress = std::clamp(done / total, 0.0, 1.0);
}

void destroyInBackground(std::shared_ptr<const void> object) {
    // If there is no memory for a job, the object is destroyed here.
    std::ignore =
        guarded([&] { Scheduler::instance().submit(std::make_shared<JobState>(), [owned = std::move(object)] {}); });
}

JobClock::time_point JobClock::now() {
    const std::shared_ptr<JobState> job = Scheduler::currentJob();
    return std::chrono::steady_clock::now() - (job ? job->timePaused.load() : duration());
}

} // namespace triptych
