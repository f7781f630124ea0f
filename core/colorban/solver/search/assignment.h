#pragma once

#include "core/colorban/solver/search/work_meter.h"

#include <span>
#include <vector>

namespace triptych::colorban::solver {

/// The cheapest pairing of rows (pieces) with as many columns (targets), by the Hungarian method. It keeps its prices
/// between calls, so a position that differs in one piece costs one augmenting path.
class Assignment {
public:
    using Cost = std::uint16_t;

    explicit Assignment(int size);

    /// `costs` has one value for each column, and must stay valid while the row has it.
    void setRow(int row, const Cost* costs);
    /// The least total. It means nothing once the meter has expired.
    std::int64_t solve(WorkMeter& meter);
    /// After solve(): a row with these costs adds at least this much, less the same figure for the row it replaces.
    std::int64_t price(const Cost* costs) const;

private:
    void augment(int row, WorkMeter& meter);

    int m_size;
    std::vector<const Cost*> m_costs;
    std::vector<int> m_rowOf;
    std::vector<int> m_columnOf;
    std::vector<std::int64_t> m_columnPrice;
    std::vector<std::int64_t> m_distance;
    std::vector<int> m_cameFrom;
    std::vector<int> m_columns;
};

} // namespace triptych::colorban::solver
