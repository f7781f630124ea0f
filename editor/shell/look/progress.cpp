#include "editor/shell/look/progress.h"

#include "core/text/tr.h"
#include "core/work/job.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <future>

namespace triptych {
namespace {

/// Work that ends within this time gets no dialog, which would only flash.
constexpr std::chrono::milliseconds kMoment(250);
constexpr std::chrono::milliseconds kTimeBetweenUpdates(100);
constexpr int kProgressSteps = 100;

/// Shows the job's progress until the dialog is closed, and says whether it was accepted.
bool showProgress(QProgressDialog& dialog, const Job& job) {
    QTimer update;
    update.callOnTimeout([&] {
        if (const std::optional<double> done = job.progress()) {
            dialog.setMaximum(kProgressSteps);
            dialog.setValue(static_cast<int>(*done * kProgressSteps));
        }
    });
    update.start(kTimeBetweenUpdates);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

Awaited awaitJob(QWidget* parent, const QString& label, const std::function<void(const std::stop_token&)>& work,
                 bool cancellable) {
    const auto promise = std::make_shared<std::promise<std::optional<Fault>>>();
    std::future<std::optional<Fault>> end = promise->get_future();
    std::optional<QProgressDialog> dialog;
    Job job(Priority::Awaited);
    job.start(
        [promise, work](const std::stop_token& stop) {
            promise->set_value(guarded([&] { work(stop); }));
            return true;
        },
        [&](bool) { dialog->accept(); });
    const auto endsWithin = [&](std::chrono::milliseconds time) {
        return end.wait_for(time) == std::future_status::ready;
    };
    if (!endsWithin(kMoment)) {
        dialog.emplace(QString(), cancellable ? Tr::tr("Cancel") : QString(), 0, 0, parent);
        dialog->setWindowTitle("Triptych");
        dialog->setLabel(plainLabel(label));
        dialog->setAutoReset(false);
        QObject::connect(&*dialog, &QProgressDialog::canceled, &*dialog, &QDialog::reject);
        // Esc closes a dialog that has no button too, and the window must not freeze for that.
        while (!showProgress(*dialog, job)) {
            if (cancellable)
                return {.wasCancelled = true};
            if (endsWithin({}))
                break;
        }
    }
    job.cancel();
    const std::optional<Fault> fault = end.get();
    if (fault && !fault->isOutOfMemory)
        reportFault(*fault);
    return {.fault = fault};
}

} // namespace triptych
