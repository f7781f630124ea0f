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

    /// Gives a row its costs, one for each column. They must stay valid while the row has them.
    void setRow(int row, const Cost* costs);
    /// Returns the least total cost. It means nothing if the meter says to stop.
    std::int64_t solve(WorkMeter& meter);
    /// Returns a price for these costs, after solve(). Putting them in a row raises the total by at least this price,
    /// less the price of the row's old costs.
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
