#pragma once

#include "core/colorban/solver/features/style.h"
#include "core/colorban/solver/search/position_table.h"

#include <map>

namespace triptych::colorban::solver {

/// The positions that have runs left to try, sorted into groups by their features. The groups take turns, so a
/// position of a new kind gets as much attention as a million of an old kind.
class FeatureSpace {
public:
    using GroupId = std::uint32_t;

    explicit FeatureSpace(const Style& style) : m_style(style) {}

    /// Returns the group for a position with these features and this score.
    GroupId groupOf(const Features& features, std::int32_t score);
    /// Adds a position to a group. It goes before those with a greater weight, or as great a weight and a greater
    /// score.
    void push(GroupId id, NodeId node, std::uint32_t weight, std::int32_t score);
    /// Removes and returns the first position of the group whose turn it is. There must be one.
    NodeId pop();

    bool empty() const { return m_size == 0; }
    std::size_t bytes() const { return m_bytes; }

private:
    using GroupKey = std::array<int, 3>;

    struct Entry {
        std::uint64_t rank;
        NodeId node;

        bool operator<(const Entry& other) const { return rank != other.rank ? rank > other.rank : node < other.node; }
    };
    struct Group {
        GroupKey key;
        std::int32_t bestScore;
        bool takesTurns = false;
        std::vector<Entry> heap;
    };

    static constexpr int kNoRegionsYet = 1 << 20;
    /// Even the group with the most regions gets a turn in every 32nd round, since a solution may have to pass through
    /// it.
    static constexpr int kMostHalvings = 5;

    GroupId nextGroup();
    void beginRound();

    const Style& m_style;
    std::map<GroupKey, GroupId> m_ids;
    std::vector<Group> m_groups;
    /// The groups that take turns, in order, and the place of the next.
    std::vector<GroupId> m_round;
    std::size_t m_next = 0;
    GroupId m_best = 0;
    unsigned m_rounds = 0;
    unsigned m_turns = 0;
    int m_fewestRegions = kNoRegionsYet;
    std::size_t m_size = 0;
    std::size_t m_bytes = 0;
};

} // namespace triptych::colorban::solver
