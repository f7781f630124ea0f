#include "core/work/in_job.h"
#include "core/work/job.h"
#include "core/work/memory_claim.h"
#include "core/work/parallel.h"
#include "core/work/scheduler.h"
#include "tests/support/test.h"

#include <QSemaphore>
#include <thread>

namespace triptych {
namespace {

/// A search that counts its steps until it is stopped, on as many threads as it can get.
class EndlessSearch {
public:
    struct Counts {
        std::atomic<int> starts = 0;
        std::atomic<int> refusedClaims = 0;
        std::atomic<qint64> steps = 0;
    };

    explicit EndlessSearch(Priority priority = Priority::Search, std::size_t bytes = 0) : m_job(priority, group) {
        m_job.start(
            [seen = counts, bytes](const std::stop_token& stop) {
                MemoryClaim claim;
                seen->refusedClaims += claim.resize(bytes) ? 0 : 1;
                ++seen->starts;
                inParallel(std::numeric_limits<int>::max(), 8, [&](int) {
                    std::this_thread::yield();
                    ++seen->steps;
                    return !stop.stop_requested();
                });
                return true;
            },
            [this](bool) { hasEnded = true; });
    }

    /// Waits until it has made more steps.
    bool goesOn() const {
        return QTest::qWaitFor([this, before = counts->steps.load()] { return counts->steps > before; }, 20'000);
    }

    const JobGroup group;
    const std::shared_ptr<Counts> counts = std::make_shared<Counts>();
    bool hasEnded = false;

private:
    Job m_job;
};

Scheduler& scheduler() {
    return Scheduler::instance();
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { scheduler().setBudget({.cores = 2, .bytes = 1000}); }
    void cleanup() { QTRY_VERIFY(scheduler().isIdle()); }

    void searchesTakeTurnsOnTheCoresThatThereAre() {
        const std::array<EndlessSearch, 5> searches;
        for (int round = 0; round < 3; ++round) {
            for (const EndlessSearch& search : searches)
                QVERIFY(search.goesOn());
        }
        QTRY_COMPARE(scheduler().runningTasks(), 2);
    }

    void aSearchAloneGetsAllCores() {
        scheduler().setBudget({.cores = 3});
        const EndlessSearch search;
        QTRY_COMPARE(scheduler().runningTasks(), 3);
    }

    void aHiddenSearchPausesAndGoesOn() {
        const EndlessSearch search;
        QVERIFY(search.goesOn());
        search.group.setVisible(false);
        QTRY_COMPARE(scheduler().runningTasks(), 0);
        const qint64 steps = search.counts->steps;
        QVERIFY(EndlessSearch().goesOn());
        QCOMPARE(search.counts->steps, steps);
        search.group.setVisible(true);
        QVERIFY(search.goesOn());
        QCOMPARE(search.counts->starts, 1);
    }

    void aHiddenBatchHasOnlyTheCoresLeftOver() {
        const EndlessSearch batch(Priority::Batch);
        batch.group.setVisible(false);
        QVERIFY(batch.goesOn());
        {
            const EndlessSearch search;
            QVERIFY(search.goesOn());
            qint64 steps = 0;
            QTRY_VERIFY(search.goesOn() && std::exchange(steps, batch.counts->steps) == batch.counts->steps);
        }
        QVERIFY(batch.goesOn());
    }

    void whatIsOnScreenDoesNotWaitForSearches() {
        // These never reach a checkpoint, so they cannot give their cores up.
        QSemaphore started;
        QSemaphore mayEnd;
        std::array searches{Job(Priority::Search), Job(Priority::Search)};
        for (Job& search : searches) {
            search.start(
                [&](const std::stop_token&) {
                    started.release();
                    mayEnd.acquire();
                    return true;
                },
                [](bool) {});
        }
        started.acquire(2);
        bool drawn = false;
        Job thumbnail(Priority::Display);
        thumbnail.start([](const std::stop_token&) { return true; }, [&](bool) { drawn = true; });
        const bool drawnFirst = QTest::qWaitFor([&] { return drawn; }, 20'000);
        mayEnd.release(2);
        QTRY_VERIFY(scheduler().isIdle());
        QVERIFY(drawnFirst);
    }

    void aHiddenTabsCheckWaitsUntilItIsShown() {
        const JobGroup tab;
        tab.setVisible(false);
        bool checked = false;
        Job check(Priority::Display, tab);
        check.start([](const std::stop_token&) { return true; }, [&](bool) { checked = true; });
        QCOMPARE(scheduler().runningTasks(), 0);
        QVERIFY(!scheduler().isIdle());
        tab.setVisible(true);
        QTRY_VERIFY(checked);
    }

    void theClockStandsStillDuringAPause() {
        using Times = std::pair<JobClock::duration, JobClock::duration>;
        const JobGroup tab;
        std::optional<Times> times;
        Job job(Priority::Search, tab);
        job.start(
            [tab](const std::stop_token&) {
                const auto realStart = std::chrono::steady_clock::now();
                const auto start = JobClock::now();
                tab.setVisible(false);
                checkpoint();
                return Times{JobClock::now() - start, std::chrono::steady_clock::now() - realStart};
            },
            [&](Times measured) { times = measured; });
        QTRY_VERIFY(!tab.isVisible() && scheduler().runningTasks() == 0);
        const auto pauseSeen = std::chrono::steady_clock::now();
        QVERIFY(EndlessSearch().goesOn());
        const auto pause = std::chrono::steady_clock::now() - pauseSeen;
        tab.setVisible(true);
        QTRY_VERIFY(times);
        QVERIFY(times->first + pause <= times->second);
    }

    void visibleSearchesShareTheMemory() {
        const EndlessSearch first(Priority::Search, 600);
        QVERIFY(first.goesOn());
        const EndlessSearch tooLarge(Priority::Search, 600);
        const EndlessSearch modest(Priority::Search, 400);
        QVERIFY(tooLarge.goesOn() && modest.goesOn());
        QCOMPARE(tooLarge.counts->refusedClaims, 1);
        QCOMPARE(first.counts->refusedClaims + modest.counts->refusedClaims, 0);
    }

    void aHiddenSearchGivesUpItsMemoryAndBeginsAgain() {
        const EndlessSearch hidden(Priority::Search, 600);
        QVERIFY(hidden.goesOn());
        hidden.group.setVisible(false);
        {
            const EndlessSearch shown(Priority::Search, 600);
            QVERIFY(shown.goesOn());
            QCOMPARE(shown.counts->refusedClaims, 0);
        }
        hidden.group.setVisible(true);
        QTRY_COMPARE(hidden.counts->starts, 2);
        QCOMPARE(hidden.counts->refusedClaims, 0);
        // What the stopped run gave as its answer must not arrive.
        QVERIFY(!hidden.hasEnded);
    }

    void eachNumberIsWorkedOnce_data() {
        QTest::addColumn<int>("cores");
        for (const int cores : {1, 2, 5})
            QTest::addRow("%d cores", cores) << cores;
    }

    void eachNumberIsWorkedOnce() {
        QFETCH(int, cores);
        scheduler().setBudget({.cores = cores});
        std::array<std::atomic<int>, 400> calls{};
        inParallel(20, 4, [&](int outer) {
            inParallel(20, 4, [&](int inner) { return ++calls.at(outer * 20 + inner) > 0; });
            return true;
        });
        QVERIFY(std::ranges::all_of(calls, [](int count) { return count == 1; }));
    }

    void aHelpersExceptionReachesTheCaller() {
        const std::thread::id caller = std::this_thread::get_id();
        const std::optional<Fault> fault = guarded([&] {
            inParallel(std::numeric_limits<int>::max(), 2, [&](int) {
                std::this_thread::yield();
                return std::this_thread::get_id() == caller ? true : throw std::bad_alloc();
            });
        });
        QVERIFY(fault && fault->isOutOfMemory);
    }
};

TRIPTYCH_TEST(SchedulerTest)

} // namespace triptych

#include "scheduler_test.moc"
