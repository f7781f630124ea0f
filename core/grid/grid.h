#pragma once

#include <QRect>
#include <span>
#include <vector>

namespace triptych {

/// A rectangle of cells, row by row. A cell's point is its column and row, from 0.
template <typename Cell>
class Grid {
public:
    Grid() = default;
    explicit Grid(QSize size, Cell fill = {})
        : m_size(size), m_cells(static_cast<size_t>(size.width()) * size.height(), fill) {}

    QSize size() const { return m_size; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QRect bounds() const { return {QPoint(), m_size}; }
    bool isEmpty() const { return m_cells.empty(); }
    bool contains(QPoint point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < width() && point.y() < height();
    }

    Cell& operator[](QPoint point) { return m_cells[indexOf(point)]; }
    const Cell& operator[](QPoint point) const { return m_cells[indexOf(point)]; }
    /// Returns the cell at this point, or `outside` if the grid has none there.
    Cell valueOr(QPoint point, Cell outside) const { return contains(point) ? (*this)[point] : outside; }
    std::span<const Cell> row(int y) const { return cells().subspan(static_cast<size_t>(y) * width(), width()); }
    std::span<const Cell> cells() const { return m_cells; }

    /// Returns the part of the grid in `frame`. The frame may reach beyond the grid, where the new cells are `fill`.
    Grid reframed(QRect frame, Cell fill = {}) const;

    bool operator==(const Grid&) const = default;

private:
    size_t indexOf(QPoint point) const {
        Q_ASSERT(contains(point));
        return static_cast<size_t>(point.y()) * width() + point.x();
    }

    QSize m_size{0, 0};
    std::vector<Cell> m_cells;
};

/// Calls `visit` with each point of the rectangle, in reading order.
template <typename Visit>
void forEachPoint(QRect rect, const Visit& visit) {
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x)
            visit(QPoint(x, y));
    }
}

template <typename Cell>
Grid<Cell> Grid<Cell>::reframed(QRect frame, Cell fill) const {
    Grid result(frame.size(), fill);
    forEachPoint(frame & bounds(), [&](QPoint point) { result[point - frame.topLeft()] = (*this)[point]; });
    return result;
}

} // namespace triptych
