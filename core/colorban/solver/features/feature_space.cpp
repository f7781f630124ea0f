#include "core/colorban/solver/features/feature_space.h"

namespace triptych::colorban::solver {

FeatureSpace::GroupId FeatureSpace::groupOf(const Features& features, std::int32_t score) {
    const GroupKey key{m_style.groupsByProgress ? features.remaining : 0, features.outOfPlan,
                       m_style.groupsByRegions ? features.regions : 0};
    const auto [found, isNew] = m_ids.try_emplace(key, GroupId(m_groups.size()));
    if (isNew) {
        m_groups.push_back({key, score});
        m_bytes += 4 * sizeof(Group);
    }
    Group& group = m_groups[found->second];
    group.bestScore = std::min(group.bestScore, score);
    if (score < m_groups[m_best].bestScore)
        m_best = found->second;
    return found->second;
}

void FeatureSpace::push(GroupId id, NodeId node, std::uint32_t weight, std::int32_t score) {
    Group& group = m_groups[id];
    const std::size_t capacity = group.heap.capacity();
    group.heap.push_back({(std::uint64_t(weight) << 32) + std::uint64_t(std::int64_t(score) - INT32_MIN), node});
    std::push_heap(group.heap.begin(), group.heap.end());
    m_bytes += (group.heap.capacity() - capacity) * sizeof(Entry);
    ++m_size;
    if (std::exchange(group.takesTurns, true))
        return;
    const auto place =
        std::ranges::lower_bound(m_round, group.key, {}, [&](GroupId each) { return m_groups[each].key; });
    m_next += std::size_t(place - m_round.begin()) < m_next;
    m_round.insert(place, id);
}

NodeId FeatureSpace::pop() {
    // Stepping by three spreads the focused turns evenly over each eight.
    const bool isFocused = int(++m_turns * 3 % 8) < m_style.focus && !m_groups[m_best].heap.empty();
    std::vector<Entry>& heap = m_groups[isFocused ? m_best : nextGroup()].heap;
    std::pop_heap(heap.begin(), heap.end());
    const NodeId node = heap.back().node;
    heap.pop_back();
    --m_size;
    return node;
}

// A round goes from the groups nearest the end to the farthest. A group sits out every other round if an earlier one
// has as few regions, and half of the rest for each region more.
FeatureSpace::GroupId FeatureSpace::nextGroup() {
    while (true) {
        if (m_next == m_round.size())
            beginRound();
        const GroupId id = m_round[m_next++];
        if (m_groups[id].heap.empty())
            continue;
        const int regions = m_groups[id].key[2];
        const int excess = std::clamp(regions - m_fewestRegions + 1, 0, kMostHalvings);
        m_fewestRegions = std::min(m_fewestRegions, regions);
        if ((m_rounds & ((1U << excess) - 1)) == 0)
            return id;
    }
}

void FeatureSpace::beginRound() {
    std::erase_if(m_round, [this](GroupId id) { return !(m_groups[id].takesTurns = !m_groups[id].heap.empty()); });
    if (m_groups[m_best].heap.empty())
        m_best = std::ranges::min(m_round, {}, [this](GroupId id) { return m_groups[id].bestScore; });
    m_next = 0;
    m_fewestRegions = kNoRegionsYet;
    ++m_rounds;
}

} // namespace triptych::colorban::solver
