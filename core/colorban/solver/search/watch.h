#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>
#include <utility>

namespace triptych::colorban::solver {

/// Tells one search when to give up, and counts its work. Searches share a core by work done, not by time, so one
/// thread always finds the same solution.
class Watch {
public:
    using Clock = std::chrono::steady_clock;

    explicit Watch(std::stop_token stop = {}, Clock::time_point deadline = Clock::time_point::max())
        : m_stop(std::move(stop)), m_deadline(deadline) {}

    /// A unit of work is about one visit to one cell.
    void spend(std::int64_t work) {
        m_work += work;
        if (m_work < m_nextLook)
            return;
        m_nextLook = m_work + kWorkBetweenLooks;
        m_expired = m_expired || m_stop.stop_requested() || Clock::now() >= m_deadline;
    }

    void giveUp() { m_expired = true; }

    /// Once this is true, long loops leave early, so a search that then runs dry has proved nothing.
    bool expired() const { return m_expired; }
    std::int64_t work() const { return m_work; }

private:
    static constexpr std::int64_t kWorkBetweenLooks = 10'000;

    std::stop_token m_stop;
    Clock::time_point m_deadline;
    std::int64_t m_work = 0;
    std::int64_t m_nextLook = 0;
    bool m_expired = false;
};

} // namespace triptych::colorban::solver
