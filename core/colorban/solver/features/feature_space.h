#pragma once

#include "core/colorban/solver/features/guide.h"

#include <map>
#include <queue>

namespace triptych::colorban::solver {

/// The positions that have hauls left to try, sorted into cells by their features. The cells take turns, so a
/// position of a new kind gets as much attention as a million of an old kind.
class FeatureSpace {
public:
    using CellKey = std::array<int, 3>;

    struct Entry {
        /// How many hauls on the way here no advisor chose.
        std::uint32_t weight;
        NodeId node;
        std::uint64_t score;

        bool operator<(const Entry& other) const {
            return std::tie(other.weight, other.score, node) < std::tie(weight, score, other.node);
        }
    };

    bool empty() const { return m_cells.empty(); }
    std::size_t bytes() const { return 2 * m_size * sizeof(Entry); }

    void push(const CellKey& cell, const Entry& entry) {
        m_cells[cell].push(entry);
        ++m_size;
    }

    /// The lightest entry of the next cell.
    std::pair<CellKey, Entry> pop();

private:
    using Cells = std::map<CellKey, std::priority_queue<Entry>>;

    static constexpr int kNoRegionsYet = 1 << 20;
    static constexpr int kLongestRest = 5;

    Cells::iterator nextCell();

    Cells m_cells;
    CellKey m_last{};
    int m_round = 0;
    int m_fewestRegions = kNoRegionsYet;
    std::size_t m_size = 0;
};

} // namespace triptych::colorban::solver
