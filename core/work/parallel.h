#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace triptych {

/// Calls `work` for each number below `count`, on this thread and others, and waits for all. A thread ends when `work`
/// gives false. It is not QtConcurrent, whose locks the thread sanitizer cannot see.
template <typename Work>
void inParallel(int count, int threads, const Work& work) {
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        int number = next++;
        while (number < count && work(number))
            number = next++;
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min(threads, count); ++thread)
        helpers.emplace_back(takeTurns);
    takeTurns();
}

} // namespace triptych
