#pragma once

#include "core/grid/shapes.h"
#include "core/grid/transform.h"

namespace triptych {

/// A set of cells, of any shape.
class Selection {
public:
    Selection() = default;
    explicit Selection(const Points& points);
    explicit Selection(QRect rect) : m_origin(rect.topLeft()), m_mask(rect.size(), 1) {}

    bool isEmpty() const { return m_mask.isEmpty(); }
    /// Returns the smallest rectangle that holds the selection.
    QRect bounds() const { return {m_origin, m_mask.size()}; }
    bool contains(QPoint point) const { return m_mask.valueOr(point - m_origin, 0) != 0; }
    /// Returns the selected cells in reading order.
    Points points() const;

    /// Returns the cells that are in either selection.
    Selection united(const Selection& other) const;
    /// Returns the cells that are not in `other`.
    Selection without(const Selection& other) const;
    /// Returns the cells that are in `rect`.
    Selection within(QRect rect) const;
    /// Returns the same shape, with the corner of its bounds at `topLeft`.
    Selection movedTo(QPoint topLeft) const;
    /// Returns the shape flipped or turned, with its top left corner where it was.
    Selection transformed(Transform transform) const;

    bool operator==(const Selection&) const = default;

private:
    QPoint m_origin;
    Grid<quint8> m_mask;
};

} // namespace triptych
