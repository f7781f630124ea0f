#include "core/colorban/generator/breeding/budget.h"

namespace triptych::colorban::generator {

Budget::Budget(std::optional<size_t> work, double seconds, std::optional<JobClock::time_point> deadline,
               std::stop_token cancel)
    : m_work(work), m_seconds(seconds), m_deadline(deadline), m_cancel(std::move(cancel)) {}

double Budget::used() const {
    if (size() <= 0)
        return 1;
    return m_work ? static_cast<double>(m_spent) / size()
                  : std::chrono::duration<double>(JobClock::now() - m_began).count() / m_seconds;
}

bool Budget::mustStop() const {
    checkpoint();
    return m_cancel.stop_requested() || (m_deadline && JobClock::now() >= *m_deadline);
}

} // namespace triptych::colorban::generator
