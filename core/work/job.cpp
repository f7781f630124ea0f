#include "core/work/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace triptych {

void Job::launch(std::function<void(const std::stop_token&)> task) {
    cancel();
    m_stop = {};
    // More threads than cores, so that a short job never queues behind a search that runs for minutes.
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(QThread::idealThreadCount() + 8);
    pool->start([task = std::move(task), stop = m_stop.get_token()] {
        if (!stop.stop_requested())
            task(stop);
    });
}

void Job::deliver(const std::stop_token& stop, std::function<void()> call) {
    if (stop.stop_requested())
        return;
    // Stops are requested on the main thread, so there the token tells for sure whether the receiver still lives.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [stop, call = std::move(call)] {
            if (!stop.stop_requested())
                call();
        },
        Qt::QueuedConnection);
}

} // namespace triptych
