#include "core/work/in_job.h"
#include "core/work/live_job.h"
#include "core/work/scheduler.h"
#include "core/work/serial_queue.h"
#include "tests/support/test.h"

#include <QSemaphore>

namespace triptych {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setFaultHandler({}); }

    void aStaleResultIsDropped() {
        QSemaphore done;
        QList<int> received;
        const auto receive = [&](int value) { received << value; };
        Job job(Priority::Display);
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
            Job job(Priority::Search);
            job.start(
                [&](const std::stop_token& stop) {
                    QSemaphore stopped;
                    const std::stop_callback wake(stop, [&] { stopped.release(); });
                    started.release();
                    stopped.acquire();
                    return true;
                },
                [&](bool) { received = true; });
            started.acquire();
        }
        QTRY_VERIFY(Scheduler::instance().isIdle());
        QCoreApplication::processEvents();
        QVERIFY(!received);
    }

    void progressIsSeenFromOutside() {
        Job job(Priority::Awaited);
        QVERIFY(!job.progress());
        job.start(
            [](const std::stop_token&) {
                reportProgress(1, 4);
                return true;
            },
            [](bool) {});
        QTRY_COMPARE(job.progress(), std::optional(0.25));
    }

    void aLackOfMemoryEndsOnlyTheJob() {
        int reported = 0;
        setFaultHandler([&](const Fault&) { ++reported; });
        std::optional<Fault> seen;
        Job job(Priority::Search);
        job.onFault([&](const Fault& fault) { seen = fault; });
        job.start([](const std::stop_token&) -> int { throw std::bad_alloc(); },
                  [](int) { QFAIL("It has no answer."); });
        QTRY_VERIFY(seen);
        QVERIFY(seen->isOutOfMemory);
        QCOMPARE(reported, 0);
    }

    void aJobThatCannotShowALackOfMemoryReportsIt() {
        std::optional<Fault> reported;
        setFaultHandler([&](const Fault& fault) { reported = fault; });
        Job job(Priority::Display);
        job.start([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) {});
        QTRY_VERIFY(reported && reported->isOutOfMemory);
    }

    void anyOtherFaultIsReportedToo() {
        QStringList heard;
        setFaultHandler([&](const Fault& fault) { heard << "handler: " + fault.detail; });
        Job job(Priority::Display);
        job.onFault([&](const Fault& fault) { heard << "job: " + fault.detail; });
        job.start([](const std::stop_token&) -> int { throw std::logic_error("odd"); }, [](int) {});
        QTRY_COMPARE(heard, QStringList({"job: odd", "handler: odd"}));
    }

    void manyChangesBeginALiveJobOnce() {
        int begun = 0;
        int received = 0;
        LiveJob live(Priority::Search, {}, std::chrono::milliseconds(1), [&](Job& job) {
            job.start([number = ++begun](const std::stop_token&) { return number; },
                      [&](int value) { received = value; });
        });
        for (int change = 0; change < 5; ++change)
            live.restart();
        QTRY_COMPARE(received, 1);
        live.restart();
        QTRY_COMPARE(received, 2);
    }

    void serialStepsKeepTheirOrder() {
        QList<int> done;
        QList<int> expected;
        SerialQueue queue;
        for (int step = 0; step < 200; ++step) {
            queue.add([&done, step] { done << step; });
            expected << step;
        }
        queue.finish();
        QCOMPARE(done, expected);
    }
};

TRIPTYCH_TEST(JobTest)

} // namespace triptych

#include "job_test.moc"
