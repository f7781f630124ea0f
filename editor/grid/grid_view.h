#pragma once

#include <QList>
#include <QRectF>
#include <QRegion>

namespace triptych {

/// Where a grid's cells are in a widget: its zoom and its pan.
class GridView {
public:
    QSizeF tile() const { return m_tile; }
    /// The corner of cell (0, 0).
    QPointF origin() const { return m_origin; }

    QPointF inCells(QPointF pixel) const;
    QPoint cellAt(QPointF pixel) const;
    QRectF rectOf(const QRectF& cells) const;
    QRect cellsIn(const QRectF& pixels) const;

    /// Centres `cells` in `room`, as large as fits, with cells of the proportions of `shape`.
    void fit(const QRectF& cells, QSizeF shape, const QRectF& room);
    /// Keeps what is under `pixel` where it is.
    void zoom(double factor, QPointF pixel);
    void pan(QPointF by) { m_origin += by; }

    bool operator==(const GridView&) const = default;

private:
    void setHeight(double height);

    QSizeF m_shape{1, 1};
    double m_height = 24; ///< before rounding, so that small turns of a wheel add up
    QSizeF m_tile{24, 24};
    QPointF m_origin;
};

/// The rectangles of a region that is to be painted, or one round them all if they are too many to paint one by one.
QList<QRect> partsToPaint(const QRegion& pixels);

} // namespace triptych
