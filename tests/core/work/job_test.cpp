#include "core/work/job.h"
#include "tests/support/test.h"
#include <QSemaphore>
#include <QThreadPool>

namespace triptych {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void aStaleResultIsDropped() {
        QSemaphore done;
        QList<int> received;
        const auto receive = [&](int value) { received << value; };
        Job job;
        job.startReporting<int>(
            [&](const std::stop_token&, const auto& report) {
                report(1);
                done.release();
            },
            receive);
        done.acquire();
        job.start([](const std::stop_token&) { return 2; }, receive);
        QTRY_COMPARE(received, QList{2});
    }

    void destroyingAJobStopsItsWork() {
        QSemaphore started;
        bool received = false;
        {
            Job job;
            job.start(
                [&](const std::stop_token& stop) {
                    started.release();
                    while (!stop.stop_requested())
                        QThread::msleep(1);
                    return true;
                },
                [&](bool) { received = true; });
            started.acquire();
        }
        QVERIFY(QThreadPool::globalInstance()->waitForDone(20'000));
        QCoreApplication::processEvents();
        QVERIFY(!received);
    }
};

TRIPTYCH_TEST(JobTest)

} // namespace triptych

#include "job_test.moc"
