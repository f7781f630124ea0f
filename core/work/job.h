#pragma once

#include <QtGlobal>
#include <functional>
#include <memory>
#include <stop_token>

namespace triptych {

/// Work on a snapshot, off the main thread. Starting again, cancelling or destroying the Job asks the work to stop, and
/// nothing more of it arrives; none of them waits. So `work` must own all that it reads, and `receive` need not.
class Job {
public:
    Job() = default;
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

    void cancel() { m_stop.request_stop(); }

private:
    void launch(std::function<void(const std::stop_token&)> task);
    static void deliver(const std::stop_token& stop, std::function<void()> call);

    std::stop_source m_stop;
};

} // namespace triptych
