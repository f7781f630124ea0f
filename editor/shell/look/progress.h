#pragma once

#include "core/text/result.h"
#include "core/text/tr.h"
#include "core/work/boundary.h"

#include <stop_token>

class QWidget;

namespace triptych {

/// How the work of `awaitJob` ended.
struct Awaited {
    bool wasCancelled = false;
    std::optional<Fault> fault;
};

/// Runs the work as an awaited job, and returns when it has ended or the user has cancelled it. If it takes more than a
/// moment, a dialog shows its progress, and the window goes on painting.
Awaited awaitJob(QWidget* parent, const QString& label, const std::function<void(const std::stop_token&)>& work,
                 bool cancellable);

/// Gives the `Result` of `work(std::stop_token)` or of `work()`, or nothing if the user cancels. The work runs on
/// another thread, also after a cancel, so it must own all that it reads. It may call `reportProgress`. A lack of
/// memory is a failure like any other.
template <typename Work>
auto withProgress(QWidget* parent, const QString& label, Work work, bool cancellable = true) {
    const auto call = [work = std::move(work)]([[maybe_unused]] const std::stop_token& stop) {
        if constexpr (std::is_invocable_v<Work>)
            return work();
        else
            return work(stop);
    };
    using Answer = std::optional<decltype(call({}))>;
    const auto answer = std::make_shared<Answer>();
    const Awaited end =
        awaitJob(parent, label, [call, answer](const std::stop_token& stop) { *answer = call(stop); }, cancellable);
    if (end.fault)
        return Answer(failure(label + '\n' + end.fault->message()));
    return end.wasCancelled ? Answer() : std::move(*answer);
}

} // namespace triptych
