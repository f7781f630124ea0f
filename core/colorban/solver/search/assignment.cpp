#include "core/colorban/solver/search/assignment.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace triptych::colorban::solver {

Assignment::Assignment(int size)
    : m_size(size), m_costs(size), m_rowOf(size, -1), m_columnOf(size, -1), m_columnPrice(size), m_distance(size),
      m_cameFrom(size), m_columns(size) {
    std::iota(m_columns.begin(), m_columns.end(), 0);
}

void Assignment::setRow(int row, const Cost* costs) {
    if (m_costs[row] == costs)
        return;
    m_costs[row] = costs;
    if (m_columnOf[row] >= 0)
        m_rowOf[m_columnOf[row]] = -1;
    m_columnOf[row] = -1;
}

std::int64_t Assignment::solve(WorkMeter& meter) {
    for (int row = 0; row < m_size; ++row) {
        if (meter.mustStop())
            return 0;
        if (m_columnOf[row] < 0)
            augment(row, meter);
    }
    std::int64_t total = 0;
    for (int row = 0; row < m_size; ++row)
        total += m_costs[row][m_columnOf[row]];
    return total;
}

std::int64_t Assignment::price(const Cost* costs) const {
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int column = 0; column < m_size; ++column)
        least = std::min(least, costs[column] - m_columnPrice[column]);
    return least;
}

// Dijkstra's search from the row to the nearest free column. The first `settled` of m_columns are done.
void Assignment::augment(int row, WorkMeter& meter) {
    for (int column = 0; column < m_size; ++column) {
        m_distance[column] = m_costs[row][column] - m_columnPrice[column];
        m_cameFrom[column] = row;
    }
    const auto rank = [this](int column) { return 2 * m_distance[column] + (m_rowOf[column] >= 0); };
    int settled = 0;
    int nearest = 0;
    while (true) {
        const auto open = m_columns.begin() + settled++;
        std::iter_swap(open, std::ranges::min_element(open, m_columns.end(), {}, rank));
        nearest = *open;
        const int holder = m_rowOf[nearest];
        if (holder < 0)
            break;
        const Cost* costs = m_costs[holder];
        const std::int64_t base = m_distance[nearest] - costs[nearest] + m_columnPrice[nearest];
        for (const int column : std::span(m_columns).subspan(settled)) {
            const std::int64_t distance = base + costs[column] - m_columnPrice[column];
            if (distance < m_distance[column]) {
                m_distance[column] = distance;
                m_cameFrom[column] = holder;
            }
        }
    }
    for (const int column : std::span(m_columns).first(settled))
        m_columnPrice[column] += m_distance[column] - m_distance[nearest];
    for (int column = nearest; column >= 0;) {
        m_rowOf[column] = m_cameFrom[column];
        std::swap(column, m_columnOf[m_rowOf[column]]);
    }
    meter.spend(settled * m_size / 2 + 1);
}

} // namespace triptych::colorban::solver
