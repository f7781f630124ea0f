#pragma once

#include <QList>
#include <QRectF>
#include <QRegion>

namespace triptych {

/// Where a grid's cells are in a widget: its zoom and its pan.
class GridView {
public:
    QSizeF tile() const { return m_tile; }
    /// Returns the pixel at the corner of cell (0, 0).
    QPointF origin() const { return m_origin; }

    /// Returns a pixel's place in cells, with fractions.
    QPointF inCells(QPointF pixel) const;
    /// Returns the cell under a pixel, which may lie outside the grid.
    QPoint cellAt(QPointF pixel) const;
    /// Returns the pixels that these cells cover.
    QRectF rectOf(const QRectF& cells) const;
    /// Returns the cells that these pixels touch.
    QRect cellsIn(const QRectF& pixels) const;

    /// Centres `cells` in `room`, as large as fits, with cells of the proportions of `shape`.
    void fit(const QRectF& cells, QSizeF shape, const QRectF& room);
    /// Zooms so that what is under `pixel` stays where it is.
    void zoom(double factor, QPointF pixel);
    void pan(QPointF by) { m_origin += by; }

    bool operator==(const GridView&) const = default;

private:
    void setHeight(double height);

    QSizeF m_shape{1, 1};
    double m_height = 24; ///< A cell's height before rounding, so that small turns of a wheel add up.
    QSizeF m_tile{24, 24};
    QPointF m_origin;
};

/// Returns the rectangles of a region, or one round them all if they are too many to paint one by one.
QList<QRect> partsToPaint(const QRegion& pixels);

} // namespace triptych
