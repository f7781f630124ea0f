#include "core/colorban/solver/features/feature_space.h"

namespace triptych::colorban::solver {

std::pair<FeatureSpace::CellKey, FeatureSpace::Entry> FeatureSpace::pop() {
    const auto cell = nextCell();
    const Entry entry = cell->second.top();
    cell->second.pop();
    if (cell->second.empty())
        m_cells.erase(cell);
    --m_size;
    return {m_last, entry};
}

// A round goes from the cells nearest the end to the farthest. A cell sits out every other round if an earlier one
// has as few regions, and half of the rest for each region more.
FeatureSpace::Cells::iterator FeatureSpace::nextCell() {
    for (auto cell = m_cells.upper_bound(m_last);; ++cell) {
        if (cell == m_cells.end()) {
            cell = m_cells.begin();
            m_fewestRegions = kNoRegionsYet;
            ++m_round;
        }
        m_last = cell->first;
        const int regions = m_last[2];
        const int excess = std::clamp(regions - m_fewestRegions + 1, 0, kLongestRest);
        m_fewestRegions = std::min(m_fewestRegions, regions);
        if (m_round % (1 << excess) == 0)
            return cell;
    }
}

} // namespace triptych::colorban::solver
