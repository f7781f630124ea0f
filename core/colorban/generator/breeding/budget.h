#pragma once

#include "core/work/in_job.h"

#include <optional>
#include <stop_token>

namespace triptych::colorban::generator {

/// How much one breeding may do: an amount of work, or else of time. One thread uses it.
class Budget {
public:
    /// One core does about this much work in a second. A unit is about one position of Sokoban.
    static constexpr double kWorkPerSecond = 6e6;

    /// `deadline` and `cancel` belong to the whole run. If `work` is empty, `seconds` counts.
    Budget(std::optional<size_t> work, double seconds, std::optional<JobClock::time_point> deadline,
           std::stop_token cancel);

    void spend(size_t work) { m_spent += work; }
    size_t spent() const { return m_spent; }
    /// Returns about how much work the whole budget is.
    double size() const { return m_work ? static_cast<double>(*m_work) : m_seconds * kWorkPerSecond; }
    /// Returns the part that is used up, from 0. It passes 1 if the work goes on.
    double used() const;
    /// Tells whether the whole run must end. It lets the scheduler pause the job.
    bool mustStop() const;
    const std::stop_token& cancel() const { return m_cancel; }

private:
    std::optional<size_t> m_work;
    double m_seconds;
    std::optional<JobClock::time_point> m_deadline;
    std::stop_token m_cancel;
    JobClock::time_point m_began = JobClock::now();
    size_t m_spent = 0;
};

} // namespace triptych::colorban::generator
