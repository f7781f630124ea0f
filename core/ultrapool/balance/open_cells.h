#pragma once

#include "core/grid/shapes.h"
#include "core/ultrapool/table/table_layout.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// The empty cells that a ball may be put on. It leaves out those that bumpers, reflecters and pockets wall off from
/// the play, since a ball there could never be reached.
class OpenCells {
public:
    /// Finds the cells that the table's balls can reach, or on a table with no balls the largest connected area.
    explicit OpenCells(const TableLayout& layout);

    QSize tableSize() const { return m_isOpen.size(); }
    int count() const { return static_cast<int>(m_cells.size()); }
    bool contains(QPoint cell) const { return m_isOpen.valueOr(cell, 0) != 0; }
    /// Returns how many steps, diagonal ones too, a cell is from the nearest pocket.
    int stepsToPocket(QPoint cell) const { return m_stepsToPocket[cell]; }
    /// Returns one of the cells, by chance. There must be one.
    QPoint any(QRandomGenerator& random) const { return m_cells[random.bounded(count())]; }

private:
    void measureStepsToPockets(const TableLayout& layout);

    Points m_cells;
    Grid<quint8> m_isOpen;
    Grid<int> m_stepsToPocket;
};

} // namespace triptych::ultrapool
