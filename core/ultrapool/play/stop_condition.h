#pragma once

#include <QDeadlineTimer>
#include <stop_token>

namespace triptych::ultrapool {

/// Tells long work when to give up: on a stop request, or at a deadline. Each thread needs its own copy.
class StopCondition {
public:
    /// The condition that is made with no arguments is never met.
    StopCondition(std::stop_token token = {}, QDeadlineTimer deadline = QDeadlineTimer::Forever) // NOLINT(*-explicit-*)
        : m_token(std::move(token)), m_deadline(deadline) {}

    /// Lets the scheduler pause the job, and then looks at the token and the clock. Once it has said yes, it always
    /// does.
    bool isMet();

    /// Counts work that has been done, in balls looked at, and calls isMet() only once enough of it has added up.
    bool isMetAfter(size_t work) {
        m_work += work;
        return m_work >= kWorkBetweenChecks ? isMet() : m_met;
    }

    /// Says whether an earlier call found the condition met.
    bool wasMet() const { return m_met; }

private:
    /// This much work takes well under a millisecond, and reading the clock costs nothing beside it.
    static constexpr size_t kWorkBetweenChecks = 10'000;

    std::stop_token m_token;
    QDeadlineTimer m_deadline;
    size_t m_work = 0;
    bool m_met = false;
};

} // namespace triptych::ultrapool
