#pragma once

#include "core/work/boundary.h"
#include "core/work/job_group.h"
#include "core/work/priority.h"

#include <stop_token>

namespace triptych {

struct JobState;

/// Work on a snapshot, which the scheduler runs off the main thread. The Job itself is used on the main thread only.
///
/// Starting again, cancelling or destroying the Job asks the work to stop, and nothing more of it arrives. None of them
/// waits. So `work` must own all that it reads, and `receive` need not.
class Job {
public:
    /// `group` is that of the document which the work is for, if there is one.
    explicit Job(Priority priority, JobGroup group = {}) : m_priority(priority), m_group(std::move(group)) {}
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work(std::stop_token)` gives one value, and `receive(value)` gets it on the main thread.
    template <typename Work, typename Receive>
    void start(Work work, Receive receive) {
        using Value = decltype(work(std::stop_token()));
        startReporting<Value>(
            [work = std::move(work)](const std::stop_token& stop, const std::function<void(Value)>& report) {
                report(work(stop));
            },
            std::move(receive));
    }

    /// `work(std::stop_token, report)` calls `report(value)` as often as it likes, from any thread.
    template <typename Value, typename Work>
    void startReporting(Work work, std::function<void(Value)> receive) {
        launch([work = std::move(work), receive = std::move(receive)](const std::stop_token& stop) {
            work(stop, std::function<void(Value)>([&](Value value) {
                     deliver(stop, [receive, value = std::move(value)]() mutable { receive(std::move(value)); });
                 }));
        });
    }

    /// Asks the work to stop, and drops all that has not arrived yet. It does not wait.
    void cancel();

    /// Names what is called, on the main thread, when a fault ends the work. It shows that the answer is unknown. A
    /// fault other than a lack of memory also goes to `reportFault`, as does any fault if there is no such function.
    void onFault(std::function<void(const Fault&)> handler) { m_onFault = std::move(handler); }

    /// Returns the part of the work that is done, from 0 to 1, if the work calls `reportProgress`.
    std::optional<double> progress() const;

private:
    using Body = std::function<void(const std::stop_token&)>;

    void launch(Body body);
    void submit(std::shared_ptr<const Body> body);
    void fail(const Fault& fault);
    static void deliver(const std::stop_token& stop, std::function<void()> call);

    Priority m_priority;
    JobGroup m_group;
    std::function<void(const Fault&)> m_onFault;
    std::shared_ptr<JobState> m_state;
    /// Only a search keeps its work, and so its snapshot, since only a search is ever made to begin again.
    std::shared_ptr<const Body> m_search;
    /// Only the Job stops this one, whereas the scheduler too may stop a run.
    std::stop_source m_cancelled;
};

} // namespace triptych
