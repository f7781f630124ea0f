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
    /// The least rectangle round it.
    QRect bounds() const { return {m_origin, m_mask.size()}; }
    bool contains(QPoint point) const { return m_mask.valueOr(point - m_origin, 0) != 0; }
    Points points() const;

    Selection united(const Selection& other) const;
    Selection without(const Selection& other) const;
    Selection within(QRect rect) const;
    Selection movedTo(QPoint topLeft) const;
    /// Flipped or turned, with its top left corner where it was.
    Selection transformed(Transform transform) const;

    bool operator==(const Selection&) const = default;

private:
    QPoint m_origin;
    Grid<quint8> m_mask;
};

} // namespace triptych
