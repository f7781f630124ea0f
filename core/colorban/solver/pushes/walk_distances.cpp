#include "core/colorban/solver/pushes/walk_distances.h"

namespace triptych::colorban::solver {

void WalkDistances::measure(const Position& position, FloorCell from) {
    m_steps.assign(position.level().size() + 1, kTooFar);
    m_steps[from] = 0;
    m_queue.assign(1, from);
    for (std::size_t i = 0; i < m_queue.size(); ++i) {
        const FloorCell cell = m_queue[i];
        for (const FloorCell next : position.level().next[cell]) {
            if (position.isFree(next) && m_steps[next] == kTooFar) {
                m_steps[next] = m_steps[cell] + 1;
                m_queue.push_back(next);
            }
        }
    }
}

} // namespace triptych::colorban::solver
