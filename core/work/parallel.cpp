#include "core/work/parallel.h"

#include "core/work/scheduler.h"

namespace triptych {

void inParallel(int count, int threads, const std::function<bool(int)>& work) {
    Scheduler& scheduler = Scheduler::instance();
    std::atomic<int> next = 0;
    std::atomic_flag hasFailed;
    std::exception_ptr firstException;
    const auto takeNumbers = [&] {
        try {
            int number = 0;
            do {
                // The pause comes before the number is taken, so that other threads can do that one meanwhile.
                scheduler.checkpoint();
                number = next++;
            } while (number < count && !hasFailed.test() && work(number));
        } catch (...) {
            if (!hasFailed.test_and_set())
                firstException = std::current_exception();
        }
    };
    if (const int helpers = std::min(threads, count) - 1; helpers > 0)
        scheduler.runWithHelpers(helpers, takeNumbers);
    else
        takeNumbers();
    if (firstException)
        std::rethrow_exception(firstException);
}

} // namespace triptych
