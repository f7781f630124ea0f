#include "core/colorban/solver/features/feature_space.h"

namespace triptych::colorban::solver {

std::pair<FeatureSpace::GroupKey, FeatureSpace::Entry> FeatureSpace::pop() {
    const auto group = nextGroup();
    const Entry entry = group->second.top();
    group->second.pop();
    if (group->second.empty())
        m_groups.erase(group);
    --m_size;
    return {m_last, entry};
}

// A round goes from the groups nearest the end to the farthest. A group sits out every other round if an earlier one
// has as few regions, and half of the rest for each region more.
FeatureSpace::Groups::iterator FeatureSpace::nextGroup() {
    for (auto group = m_groups.upper_bound(m_last);; ++group) {
        if (group == m_groups.end()) {
            group = m_groups.begin();
            m_fewestRegions = kNoRegionsYet;
            ++m_round;
        }
        m_last = group->first;
        const int regions = m_last[2];
        const int excess = std::clamp(regions - m_fewestRegions + 1, 0, kMostHalvings);
        m_fewestRegions = std::min(m_fewestRegions, regions);
        if (m_round % (1 << excess) == 0)
            return group;
    }
}

} // namespace triptych::colorban::solver
