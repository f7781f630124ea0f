#pragma once

#include "core/text/tr.h"
#include "core/work/job.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QProgressDialog>
#include <future>

namespace triptych {

/// Does the work on another thread, so it must own all that it reads. If it takes more than a moment, a dialog shows
/// progress, and the window goes on painting. Nothing if the user cancels.
template <typename Work, typename Value = std::invoke_result_t<Work>>
std::optional<Value> withProgress(QWidget* parent, const QString& label, Work work, bool cancellable = true) {
    constexpr std::chrono::milliseconds kMoment(250);
    const auto outcome = std::make_shared<std::promise<Value>>();
    std::future<Value> value = outcome->get_future();
    std::optional<QProgressDialog> progress;
    Job job;
    job.start(
        [outcome, work = std::move(work)](const std::stop_token&) {
            outcome->set_value(work());
            return true;
        },
        [&](bool) { progress->accept(); });
    if (value.wait_for(kMoment) != std::future_status::ready) {
        progress.emplace(QString(), cancellable ? Tr::tr("Cancel") : QString(), 0, 0, parent);
        progress->setWindowTitle("Triptych");
        progress->setLabel(plainLabel(label));
        QObject::connect(&*progress, &QProgressDialog::canceled, &*progress, &QDialog::reject);
        if (progress->exec() != QDialog::Accepted && cancellable)
            return std::nullopt;
    }
    return value.get();
}

} // namespace triptych
