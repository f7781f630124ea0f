#pragma once

#include "core/colorban/solver/features/heuristic.h"

#include <map>
#include <queue>

namespace triptych::colorban::solver {

/// The positions that have runs left to try, sorted into groups by their features. The groups take turns, so a
/// position of a new kind gets as much attention as a million of an old kind.
class FeatureSpace {
public:
    using GroupKey = std::array<int, 3>;

    struct Entry {
        /// How many runs on the way here no advisor chose.
        std::uint32_t weight;
        NodeId node;
        std::uint64_t score;

        bool operator<(const Entry& other) const {
            return std::tie(other.weight, other.score, node) < std::tie(weight, score, other.node);
        }
    };

    bool empty() const { return m_groups.empty(); }
    std::size_t bytes() const { return 2 * m_size * sizeof(Entry); }

    /// Adds an entry to a group, and makes the group if it is new.
    void push(const GroupKey& group, const Entry& entry) {
        m_groups[group].push(entry);
        ++m_size;
    }

    /// Removes and returns the entry of least weight from the group whose turn it is. There must be one.
    std::pair<GroupKey, Entry> pop();

private:
    using Groups = std::map<GroupKey, std::priority_queue<Entry>>;

    static constexpr int kNoRegionsYet = 1 << 20;
    /// Even the group with the most regions gets a turn in every 32nd round, since a solution may have to pass through
    /// it.
    static constexpr int kMostHalvings = 5;

    Groups::iterator nextGroup();

    Groups m_groups;
    GroupKey m_last{};
    int m_round = 0;
    int m_fewestRegions = kNoRegionsYet;
    std::size_t m_size = 0;
};

} // namespace triptych::colorban::solver
