#include "core/colorban/solver/pushes/freeze_deadlock.h"

namespace triptych::colorban::solver {

// All boxes count as frozen at first. One that could move if the movable ones were gone is movable too.
bool FreezeDeadlock::isDeadlock(const Position& position) {
    m_frozen = position;
    const auto canMove = [this](FloorCell box) {
        for (int side = 0; side < kSides; ++side) {
            if (m_goalTable.canStep(m_frozen, box, side))
                return true;
        }
        return false;
    };
    for (bool cleared = true; cleared;) {
        cleared = false;
        for (std::size_t i = m_frozen.boxes().size(); i-- > 0;) {
            if (canMove(m_frozen.boxes()[i])) {
                m_frozen.removeAt(i);
                cleared = true;
            }
        }
    }
    return !m_goalTable.allOnGoals(m_frozen);
}

} // namespace triptych::colorban::solver
