#pragma once

#include "core/colorban/solver/search/stop_reason.h"
#include "core/work/in_job.h"
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>

namespace triptych::colorban::solver {

/// Counts the work of one search, and tells it when to stop. Searches share a thread by the work that they have done,
/// not by time, so one thread always finds the same solution.
class WorkMeter {
public:
    using Clock = JobClock;

    /// Makes a meter that stops its search on a cancel or at the deadline. By default it never does.
    explicit WorkMeter(std::stop_token cancel = {}, Clock::time_point deadline = Clock::time_point::max())
        : m_cancel(std::move(cancel)), m_deadline(deadline) {}

    /// Adds to the work done, and now and then checks for a cancel and the deadline. A unit is about the time of one
    /// visit to one cell. Each caller estimates its own loop in that unit; the estimates only balance the searches.
    void spend(std::int64_t work) {
        m_work += work;
        if (m_work < m_nextCheck)
            return;
        m_nextCheck = m_work + kWorkBetweenChecks;
        if (m_cancel.stop_requested())
            stop(StopReason::Cancel);
        else if (Clock::now() >= m_deadline)
            stop(StopReason::Time);
    }

    /// Stops the search. The first reason given is kept.
    void stop(StopReason reason) { m_stopReason = m_stopReason.value_or(reason); }

    /// Tells whether the search must stop. Long loops then leave early, so its results no longer prove anything.
    bool mustStop() const { return m_stopReason.has_value(); }
    std::optional<StopReason> stopReason() const { return m_stopReason; }
    std::int64_t work() const { return m_work; }

private:
    /// This is about 50 microseconds: rare enough that reading the clock costs nothing, and far inside a cancel's time.
    static constexpr std::int64_t kWorkBetweenChecks = 10'000;

    std::stop_token m_cancel;
    Clock::time_point m_deadline;
    std::int64_t m_work = 0;
    std::int64_t m_nextCheck = 0;
    std::optional<StopReason> m_stopReason;
};

} // namespace triptych::colorban::solver
